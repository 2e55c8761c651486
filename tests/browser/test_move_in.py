"""A browser from before there were players loses nothing.

`released/` has that release's localStorage and its server's database, after 小梅 had used every screen that
stored something. Never edit them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import BLANK, PHONE, STORE, visit
from tests.browser.entry_screen import has_entries
from tests.browser.playing import next_offer, play_by_clicking
from tests.support.club import ClubDevice
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

RELEASED = Path(__file__).with_name("released")
KEPT = json.loads((RELEASED / "storage.json").read_text(encoding="utf-8"))
OLD_KEYS = KEPT.keys() - {"settings", "clubs"}


@pytest.fixture
def upgraded(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((RELEASED / "database.sql").read_text(encoding="utf-8"))
    with Server(db=tmp_path / "old.db") as server:
        yield server


def old_browser(devices, server, **changes):
    page = devices.open(BLANK, size=PHONE, server=server)
    page.evaluate(STORE, {f"architects.{key}": json.dumps(value) for key, value in (KEPT | changes).items()})
    return page


def stored(page):
    return {
        key.removeprefix("architects."): json.loads(text)
        for key, text in page.evaluate("({...localStorage})").items()
    }


def player_of(page, server):
    (kept,) = stored(page)["players"]
    return PlayerDevice(server, kept["player"], kept["token"])


def crowns(player):
    levels = player.call("/me/opponents")["levels"]
    return {level: (each["games"], each["crown"]) for level, each in levels.items() if each["games"]}


def assert_has_everything(player):
    assert crowns(player) == {"level-1": (1, "won"), "level-2": (1, "helped"), "level-6": (1, None)}
    file, old = player.call("/me/export"), KEPT["puzzles"]
    assert file["name"] == "小梅"
    assert {lesson["game"]: lesson["accuracy"] for lesson in file["lessons"]} == {
        game: lesson["accuracy"] for game, lesson in old["games"].items()
    }
    drills = {each["puzzle"]["position"]: each for each in file["puzzles"] if each.get("is_set")}
    for position, drill in old["drills"].items():
        assert (drills[position].get("inherited"), drills[position].get("game")) == (
            drill.get("memory"),
            drill.get("game"),
        )
    assert player.call("/me/puzzles")["results"] == old["results"]
    notes = [note["value"] for note in file["notes"]]
    assert sorted(map(json.dumps, notes)) == sorted(
        map(json.dumps, [*KEPT["entered"], *KEPT["studies"], KEPT["guide"], KEPT["plan"]])
    )


def test_a_released_browser_beside_its_database_loses_nothing(devices, upgraded):
    page = old_browser(devices, upgraded)
    half_played = KEPT["tokens"][-1][0]
    page.goto(f"/t/{half_played}")
    assert play_by_clicking(page, moves=1) == 1
    assert not OLD_KEYS & stored(page).keys()
    player = player_of(page, upgraded)
    assert_has_everything(player)
    assert [game["game"] for game in player.games] == [result["game"] for result in reversed(KEPT["results"])]
    assert player.tables == [half_played]
    with closing(sqlite3.connect(upgraded.db)) as connection:
        due = {at for (at,) in connection.execute("SELECT due_at FROM puzzles WHERE due_at > 0")}
    assert due == {
        drill["memory"]["due"] for drill in KEPT["puzzles"]["drills"].values() if "memory" in drill
    }
    founded, joined = (ClubDevice(upgraded, club["id"], player.token) for club in KEPT["clubs"])
    assert (founded.at_club()["organiser"], joined.at_club()["organiser"]) == (True, False)
    assert joined.at_club("/people/p2")["yours"]

    unfinished, finished = KEPT["entered"]
    visit(page, f"/enter/{unfinished['id']}")
    has_entries(page, len(unfinished["entries"]))
    visit(page, f"/enter/{finished['id']}")
    page.tap("[data-key=own-seat-0]")
    visit(page, "/analysis")
    expect(page.locator(".studies li")).to_have_count(1)
    visit(page, "/guide")
    page.wait_for_selector(f"[data-lesson={KEPT['guide']['lesson']}]")
    visit(page, "/puzzles/mine")
    next_offer(page)
    assert [game["kind"] for game in player.games].count("box") == 1


def test_an_interrupted_move_ends_in_two_tabs_and_what_is_damaged_or_unknown_is_kept(devices, upgraded):
    devices.expect_error("ERR_FAILED")
    foreign = ["zzzzzzzzzzzzzzzz", "zzzzzzzzzzzzzzzz.a-token-of-another-server"]
    page = old_browser(
        devices,
        upgraded,
        tokens=[None, foreign, *KEPT["tokens"][1:]],  # The first game's token has been evicted.
        results=[{"game": 7}, *KEPT["results"]],
        entered=[None, {"id": "x", "names": []}, *KEPT["entered"]],
    )

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/me/move-in", lose_the_answer)
    page.goto("/join")
    expect(page.locator(".toast")).to_contain_text("Nothing is lost")
    assert stored(page).keys() >= OLD_KEYS
    page.unroute("**/me/move-in")
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto("/join", wait_until="commit")
    for tab in (page, other):
        tab.wait_for_selector("form")
    left = stored(page)
    assert (left.keys() & OLD_KEYS, left["tokens"]) == ({"tokens"}, [foreign])
    assert [len(left[f"unreadable.{key}"]) for key in ("results", "entered")] == [1, 2]
    assert_has_everything(player_of(page, upgraded))

    # The next person at this tablet starts with nothing, and their load fetches none of the moving code.
    page.evaluate("localStorage['architects.shelf'] = '\"@second.\"'")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/puzzles")
    expect(page.locator("[data-part=mine]")).to_contain_text("None yet")
    assert not [url for url in asked if "move-in" in url or "/me/" in url]
