"""What each release stored opens whole. `databases/` has a dump for each schema, and what it held.

Add a pair of files when the schema changes. Never edit one.
"""

import json
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from architects import Game
from architects.app.application import create_app
from architects.clubs.sql.loading import load_evening
from architects.members.routes import joining
from tests.golden.test_golden import released_part
from tests.server.local_tables import LocalDevice, LocalTables
from tests.server.players.home_server import PHONE, Browser
from tests.support.client import Device, call, play_out, review_lines
from tests.support.club import ClubDevice
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

DUMPS = sorted(Path(__file__).with_name("databases").glob("*.sql"))


def restored(dump, path):
    """Loads the dump into a database at `path`, and returns what that held when it was dumped."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))


def standings(device):
    return device.state["table"]["standings"]


def test_the_first_release_has_its_sample():
    assert DUMPS[0].stem == "1.0"


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_database_opens_with_its_games_intact(dump, tmp_path):
    held = restored(dump, tmp_path / "old.db")
    finished, live = held["finished"], held["live"]
    with Server(db=tmp_path / "old.db") as server:
        player = PlayerDevice.adopting(
            *(Device(server, None, each) for each in (finished["token"], live["tokens"][0]))
        )
        (listed,) = player.games
        assert player.tables == [live["table"]]
        record = call(server, f"/games/{finished['game']}/record")
        assert (listed["game"], listed["score"]) == (finished["game"], finished["scores"][0])
        assert Game.from_record(record).scores == finished["scores"]
        assert record["names"] == ["小梅", None]
        table = Device(server, finished["token"].partition(".")[0], finished["token"]).connect()
        rows = [
            (row["seat_id"], row["name"] or row["bot"], row["wins"], row["points"])
            for row in standings(table)
        ]
        assert rows == [("s1", "小梅", 1, 47), ("s2", "easy", 0, 38)]
        table.command("rematch")
        play_out(table)
        assert [(row["games"], row["seated"]) for row in standings(table)] == [(2, True), (2, True)]
        seats = review_lines(server, finished["game"])[-1]["review"]["seats"]
        assert [(seat["luck"], seat["loss"]) for seat in seats] == list(
            zip(finished["luck"], finished["loss"], strict=True)
        )

        assert seats[0]["accuracy"] > 0

        student = call(server, "/players", {})["token"]
        call(server, "/me/lessons", {"game": finished["game"], "seat": 0}, student)
        (lesson,) = call(server, "/me/export", token=student)["lessons"]
        assert lesson["accuracy"] == seats[0]["accuracy"] > 0

        devices = [Device(server, live["table"], token).connect() for token in live["tokens"]]
        assert live["view"].items() <= devices[0].state["game"]["view"].items()
        play_out(*devices)
        assert ClubDevice.found(server).open_evening("AB").play_round(ord)


@pytest.mark.parametrize("dump", sorted(DUMPS[0].parent.glob("clubs/*.sql")), ids=lambda dump: dump.stem)
def test_a_released_club_opens_with_its_results_intact(dump, tmp_path):
    held = restored(dump, tmp_path / "old.db")
    with LocalTables(tmp_path / "old.db") as local:
        clubs = local.clubs
        club = local.run(clubs.page(held["club"], held["token"], None))
        evening = local.run(clubs.evening_pages.page(club["tonight"], held["token"]))
    assert evening["you"]["organiser"]
    assert [[row["name"], row["games"], row["wins"]] for row in club["ladder"]] == held["ladder"]
    assert [[row["name"], row["points"]] for row in evening["standings"]] == held["standings"]
    if "playing" in held:
        assert [row["accuracy"] for row in club["ladder"]] == held["accuracies"]
        with LocalTables(tmp_path / "old.db") as local:
            table = LocalDevice(local, **held["playing"]).connect()
            assert table.state["table"]["evening"] == club["tonight"]
            table.command("settings", settings={"pace": "instant"})
            game = table.finish_game()["game"]["id"]
            _, evening = local.run(local.database.read(partial(load_evening, club["tonight"])))
        assert evening.table(1, 0).result.game == game


@pytest.mark.parametrize("dump", sorted(DUMPS[0].parent.glob("tables/*.sql")), ids=lambda dump: dump.stem)
def test_a_released_table_shows_what_it_showed_and_plays_on(dump, tmp_path):
    held = restored(dump, tmp_path / "old.db")
    with LocalTables(tmp_path / "old.db") as local:
        host = LocalDevice(local, held["state"]["table"]["id"], held["token"])
        assert released_part(host.state, held["state"]) == held["state"]
        assert [(each.game, [seat.score for seat in each.seats]) for each in local.mine(host)["games"]] == [
            (each["id"], each["scores"]) for each in held["games"]
        ]
        assert host.state["table"]["family"] == held["state"]["table"].get("family", False)
        host.move()
        assert host.step == held["state"]["game"]["step"] + 1


@pytest.mark.parametrize("dump", sorted(DUMPS[0].parent.glob("players/*.sql")), ids=lambda dump: dump.stem)
def test_a_released_player_signs_in_and_has_all_that_was_theirs(dump, tmp_path):
    held = restored(dump, tmp_path / "old.db")
    with Server(db=tmp_path / "old.db") as server:
        old_device = PlayerDevice(server, held["player"], held["token"], held["name"], held["key"])
        mei = old_device.another()
        assert released_part(mei.games, held["games"]) == held["games"]
        exported = mei.call("/me/export")
        assert {name: len(exported[name]) for name in held["counts"]} == held["counts"]
        assert old_device.call("/me/opponents")["crowns"] == held["crowns"]
        assert [club["id"] for club in mei.call("/me/home")["clubs"]] == [held["club"]]
        for table in (Device(server, **held["live"]), mei.at(held["deal"])):
            assert play_out(table.connect())["game"]["id"] == mei.games[0]["game"]


@pytest.mark.parametrize("dump", sorted(DUMPS[0].parent.glob("friends/*.sql")), ids=lambda dump: dump.stem)
def test_a_released_site_keeps_its_members_slow_games_notifications_and_teaching(dump, tmp_path):
    held = restored(dump, tmp_path / "old.db")
    with LocalTables(tmp_path / "old.db", held["now"]) as local:
        site = SimpleNamespace(app=create_app(local.features), runner=local)
        site.app.include_router(joining.router)
        owner, member = (Browser(site, PHONE, held["tokens"][role]) for role in ("owner", "member"))
        assert [each.call("/me/role")["role"] for each in (owner, member)] == ["owner", "member"]
        assert member.call("/invitations/look", {"secret": held["invitation"]})["role"] == "member"

        home = member.call("/me/tables")
        (waiting,) = (table for table in home["tables"] if table["your_turn"])
        assert (waiting["id"], waiting["deadline"]) == (held["table"], held["deadline"])
        assert [each["table"] for each in home["invitations"]] == [held["invited_to"]]
        view = member.call(f"/tables/{held['table']}")["game"]["view"]
        assert released_part(view, held["view"]) == held["view"]

        assert member.call("/me/notifications")["is_on"]
        assert member.call("/me/notifications/key", {})["key"] == held["push_key"]
        assert member.call(f"/codes/{held['classroom_code']}") == {"classroom": held["classroom"]}
        teaching = owner.call(f"/evenings/{held['evening']}")["teaching"]
        assert released_part(teaching, held["teaching"]) == held["teaching"]
        assert owner.call(f"/clubs/{held['club']}")["token_names"] == {"decor": "艺术"}
