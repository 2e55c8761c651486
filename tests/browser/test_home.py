"""The home page: what it leads with, how far everything else is, and its set-up sheet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.devices import BLANK, DESKTOP, visit, wait_for
from tests.browser.home_menus import MENUS, from_menu
from tests.browser.joining import STILL, finish_game, tap
from tests.browser.my_page import with_history
from tests.browser.playing import next_offer
from tests.profiles.results import in_order, placed
from tests.support.client import open_table, seat_field
from tests.support.club import ClubDevice
from tests.support.server import Server

SHORT_PHONE = (360, 640)
HOME = "**/api/v1/me/home*"
_BOXES = """() => [...document.querySelectorAll(".hero, .home-lead, .home-card, .home-entries")]
  .map((part) => part.getBoundingClientRect().toJSON())"""


def climber(server):
    """Has beaten the Hippo, so that the Camel is next."""
    return with_history(server, in_order(placed(1, 3)))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_newcomer_sees_the_ways_in_without_scrolling_and_plays_in_one_tap(devices, language):
    page = devices.open(size=SHORT_PHONE, language=language, secure=False, first_visit=True)
    page.wait_for_selector("[data-key=who]")
    dock = page.locator(".home-entries").bounding_box()
    for key in ("play", "guide", "thats-me"):
        box = page.locator(f"[data-key={key}]").bounding_box()
        assert box["y"] + box["height"] <= dock["y"] <= SHORT_PHONE[1] - dock["height"]
    expect(page.locator(".primary")).to_have_count(1)
    loaded = checks.loaded(page)
    assert sum(loaded.values()) < 200_000
    assert [address for address in loaded if "/api/" in address] == []
    tap(page, "play")
    assert next_offer(page)


def test_everything_else_is_two_taps_away_behind_four_entries(devices):
    mei = climber(devices.server)
    mei.open_table({}, {"bot": "easy"}, start=True)
    mei.adopt(organiser := ClubDevice.found(devices.server))
    arrivals = {
        "tables": "[data-sheet=tables]",
        "quick": ".tabletop",
        "setup": "[data-sheet=setup]",
        "family": "[data-sheet=family]",
        "together": "[data-key='lobby.sit']",
        "slow": "[data-sheet=slow]",
        "settings": "[data-sheet=settings]",
        "my_club": f"/club/{organiser.club}",
        "my_page": "/me",
        "my_games": "/me/games",
        "record": "/replay",
    }
    page = devices.open("/", player=mei, size=SHORT_PHONE, **STILL)
    expect(page.locator(".home-entries button")).to_have_count(4)
    for destination in (each for rows in MENUS.values() for each in rows):
        from_menu(page, destination)
        if (arrival := arrivals.get(destination, f"/{destination}")).startswith("/"):
            page.wait_for_url(re.compile(rf"{arrival}(\?|$)"))  # A screen may add a query.
            page.wait_for_selector("main:not(:has(.home)) > *")
            expect(page.get_by_role("heading", name="That did not work")).to_have_count(0)
        else:
            page.wait_for_selector(arrival)
        visit(page, "/")


@pytest.mark.parametrize("size", [SHORT_PHONE, DESKTOP])
def test_the_page_draws_before_its_one_request_is_answered_and_then_nothing_moves(devices, size):
    mei, held = climber(devices.server), []
    table = mei.open_table({"name": "Mei"})
    for name in ("Bartholomew-Augustus", "欧阳娜娜和她的好朋友们", "王小明的奶奶"):
        table.guest(name)
    # Not on the server's own computer, which also asks who is waiting to be let in.
    page = devices.open(BLANK, player=mei, size=size, secure=False, **STILL)
    page.route(HOME, lambda route: held.append(route))
    with page.expect_request(HOME):
        page.goto("/")
    expect(page.locator("[data-lead=plan] [data-key=play]")).to_be_visible()
    before = page.evaluate(_BOXES)
    assert len(before) == 6
    assert all(box["bottom"] <= before[-1]["top"] for box in before[:-1])

    held.pop().continue_()
    expect(page.locator("[data-lead=table]")).to_contain_text("Bartholomew")
    expect(page.locator("[data-card=opponent]")).to_contain_text("Camel")
    assert page.evaluate(_BOXES) == before
    expect(page.locator(".home-waiting .primary")).to_have_count(1)
    asked = [address for address in checks.loaded(page) if "/api/" in address]
    assert len(asked) == 1, asked


def test_without_the_server_the_last_news_is_shown_but_not_yesterdays_puzzle(devices):
    devices.expect_error("ERR_FAILED")
    page = devices.open("/puzzles/daily", player=climber(devices.server), size=SHORT_PHONE, **STILL)
    tap(page, "puzzles.give_up")
    visit(page, "/")
    puzzle = page.locator("[data-card=puzzle]")
    expect(puzzle).to_contain_text("A new one tomorrow")

    page.route(HOME, lambda route: route.abort())
    page.reload()
    expect(page.locator(".home-notices")).to_contain_text("cannot be reached")
    expect(page.locator("[data-lead=opponent]")).to_contain_text("Camel")
    expect(puzzle).to_contain_text("A new one tomorrow")

    visit(page, "/join")
    page.evaluate("""localStorage["architects.home"] =
      JSON.stringify({ ...JSON.parse(localStorage["architects.home"]), day: "2020-01-01" })""")
    visit(page, "/")
    expect(puzzle).to_have_attribute("href", "/puzzles/daily")
    page.wait_for_selector("[data-key='shell.retry']")
    page.unroute_all()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(puzzle).to_contain_text("A new one tomorrow")
    expect(page.locator(".home-notices .problem")).to_have_count(0)


def test_the_turn_that_people_wait_for_leads_and_the_other_tables_can_be_left(devices):
    mei = climber(devices.server)
    friends = mei.open_table({"name": "Mei"})
    friends.guest("Bo")
    friends.post("start")
    mei.open_table({}, {"bot": "level-2"}, start=True)
    page = devices.open("/", player=mei, size=SHORT_PHONE, **STILL)
    expect(page.locator("[data-key=resume]")).to_have_attribute("href", f"/t/{friends.table}")
    expect(page.locator(".home-lead")).to_contain_text(re.compile("Your turn.*With .?Bo"))
    tap(page, "home.more")
    page.locator("[data-sheet=tables] li", has_text="Hare").locator("[data-key=trash]").click()
    tap(page, "home.leave")
    expect(page.locator("[data-sheet=tables] li")).to_have_count(1)
    assert mei.tables == [friends.table]


def test_a_set_up_follows_the_player_to_another_device_and_leads_there(devices):
    mei = with_history(devices.server, in_order(placed(1, 9, 8)), name="Planner")
    first = devices.open("/", player=mei, **STILL)
    from_menu(first, "setup")
    for key in ("who-1", "level-9", "who-2", "level-8", "start"):
        tap(first, key)
    wait_for(first, "() => localStorage['architects.notes.plan'] && !localStorage['architects.unsent']")
    mei.at(mei.tables[0]).post("close")

    second = devices.open("/", player=mei.another(), **STILL)
    wait_for(second, "() => localStorage['architects.notes.plan']")
    tap(second, "play", within="[data-lead=plan]")
    second.wait_for_selector(".tabletop")
    assert seat_field(mei.at(mei.tables[0]).look(), "bot") == [None, "level-9", "level-8"]


def test_an_open_home_page_follows_its_tables_through_a_restart_and_a_second_tab(devices):
    devices.expect_error("ERR_CONNECTION.*/me/home")
    devices.expect_error("WebSocket connection to .* failed")
    with Server() as server:
        mei = open_table(server, "Mei")
        bo = mei.guest("Bo")
        page, sockets = devices.open(server=server, **STILL), []
        page.on("websocket", lambda socket: sockets.append(socket.url))
        page.reload()
        page.wait_for_load_state("networkidle")
        assert [address for address in sockets if "/me/" in address] == []

        tab = page.context.new_page()
        tab.goto(BLANK)
        tab.evaluate(
            "(kept) => (localStorage['architects.tokens'] = JSON.stringify([kept]))", [bo.table, bo.token]
        )
        tab.goto("/join")  # Which makes a player, to hold that seat.
        state = page.locator("[data-lead=table] h2")
        expect(state).to_have_count(1)
        page.evaluate("window.notReloaded = true")
        mei.connect().command("start")
        while mei.moves:
            mei.move()
        expect(state).to_have_text("Your turn")
        assert seat_field(mei.look(), "connected") == [True, False]

        server.restart()
        finish_game(mei, bo)
        expect(page.locator("[data-card=tables]")).to_contain_text("Over: rematch?")
        expect(state).to_have_count(0)
        assert page.evaluate("window.notReloaded")


def test_the_set_up_keeps_what_was_entered(devices):
    page = devices.open(**STILL)
    from_menu(page, "setup")
    tap(page, "who-2")
    tap(page, "person")
    page.locator("[name=name-0]").fill("Mei")
    page.locator("[name=name-2]").fill("Bo")
    tap(page, "players-2")
    expect(page.locator(".setup-seats li")).to_have_count(2)
    page.mouse.click(5, 5)
    expect(page.locator("dialog")).to_be_hidden()
    from_menu(page, "setup")
    tap(page, "players-3")
    expect(page.locator("[name=name-0]")).to_have_value("Mei")
    expect(page.locator("[name=name-2]")).to_have_value("Bo")
