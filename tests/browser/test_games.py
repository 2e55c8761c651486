"""Whole games, played as a person would."""

import json

import pytest
from playwright.sync_api import expect

from architects import Game
from tests.browser.devices import DESKTOP, PHONE, reload
from tests.browser.home_menus import from_menu
from tests.browser.joining import MOVING
from tests.browser.playing import MOST_MOVES, board, click_move, next_offer, play_by_clicking, sit_down
from tests.browser.staging import asking, played_until, stage
from tests.support.server import Server


def position(page):
    return board(page).evaluate("(board) => [board.position.log, board.position.view]")


@pytest.mark.parametrize(("seats", "size", "language"), [(2, DESKTOP, "en"), (7, PHONE, "zh")])
def test_a_game_from_the_home_page_outlasts_a_reload_and_a_restart(devices, seats, size, language):
    # Chromium itself logs each knock on a server that is down; no page can prevent that.
    devices.expect_error("WebSocket connection to .* failed")
    with Server(studies_on_demand=True) as server:
        page = devices.open(size=size, language=language, server=server, **MOVING)
        from_menu(page, "setup")
        page.locator(f"[data-key=players-{seats}]").click()
        page.locator("[data-key=start]").click()

        play_by_clicking(page, moves=3)
        next_offer(page)
        before = position(page)
        page.goto("/")
        page.locator("[data-key=resume]").click()
        next_offer(page)
        reload(page)
        next_offer(page)
        assert position(page) == before

        play_by_clicking(page, moves=3)
        next_offer(page)
        before = position(page)
        server.kill()
        expect(page.locator("[data-part=offline]")).to_be_visible()
        server.start()
        expect(page.locator("[data-part=offline]")).to_be_hidden()
        assert position(page) == before

        play_by_clicking(page)
        expect(page.locator(".finale:not(.counting)")).to_be_visible()
        with page.expect_download() as download:
            page.locator("[data-key=download]").click()
        game = Game.from_record(json.loads(download.value.path().read_text(encoding="utf-8")))
        assert game.is_over
        assert len(game.scores) == seats
        for seat, score in enumerate(game.scores):
            expect(page.locator(f'.finale [data-player="{seat}"] [data-category=total]')).to_have_text(
                str(score)
            )


def test_a_whole_game_by_keyboard_alone(devices):
    page = devices.open(**MOVING)
    play = page.locator("[data-key=play]")
    play.wait_for()
    for _ in range(5):
        page.keyboard.press("Tab")
        if play.evaluate("(button) => button === document.activeElement"):
            break
    page.keyboard.press("Enter")
    made = 0
    while offer := next_offer(page, made):
        # Enter confirms whatever the digit has selected.
        page.keyboard.press(offer["key"])
        page.keyboard.press("Enter")
        made += 1
        assert made < MOST_MOVES, f"the keys for {offer['move']} do nothing"
    assert made > 8
    expect(page.locator("[data-sheet=finale]")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("[data-sheet=finale]")).to_be_hidden()


def test_on_touch_the_first_tap_previews_and_the_second_commits(devices):
    page = devices.open("/join", size=PHONE)
    stage(page, played_until(asking("pick", 10)))
    deck = page.locator('[data-move="take left"]')
    deck.tap()
    expect(page.locator(".preview")).to_be_visible()
    expect(board(page)).to_have_attribute("data-state", "choosing")
    deck.tap()
    page.wait_for_function("() => moves.length > 0")
    assert page.evaluate("moves") == ["take left"]


def test_the_language_follows_the_browser_and_switches_mid_game(devices):
    page = sit_down(devices, "Mei", {"bot": "easy"}, language="zh-TW")
    play_by_clicking(page, moves=2)
    next_offer(page)
    status, before = page.locator("[data-part=status]"), position(page)
    expect(status).to_contain_text("輪到你")
    page.locator("[data-key=menu]").click()
    page.locator("[data-key=language-en]").click()
    page.keyboard.press("Escape")
    expect(status).to_contain_text("Your turn")
    assert position(page) == before
    reload(page)
    expect(status).to_contain_text("Your turn")


def test_a_page_whose_messages_are_dropped_catches_up_by_itself(devices):
    page = sit_down(devices, "Mei", {"bot": "easy"})
    dropping, dropped = [], []

    def relay(route):
        def pass_on(message):
            kind = json.loads(message)["type"]
            if dropping and kind != "beat":
                dropped.append(kind)
            else:
                dropping.clear()
                route.send(message)

        route.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/socket", relay)
    reload(page)
    while "state" not in dropped:  # A beat may come before anything could be dropped.
        move = next_offer(page)["move"]
        before, _ = position(page)
        dropping.append(True)
        click_move(page, move)
        next_offer(page)
        assert len(position(page)[0]) > len(before)


def test_a_name_stays_text(devices):
    name = "<img src=x><b>&amp;"
    page = sit_down(devices, name, {"bot": "easy"})
    expect(page.locator(".mat")).to_contain_text(name)
    expect(page.locator("img")).to_have_count(0)
