"""The home page's list of tables, and its set-up sheet."""

from playwright.sync_api import expect

from tests.browser.joining import STILL, finish_game, tap
from tests.support.client import open_table, seat_field
from tests.support.server import Server


def test_an_open_home_page_follows_its_tables_through_a_restart_and_a_second_tab(devices):
    devices.expect_error("WebSocket connection to .* failed")
    with Server() as server:
        mei = open_table(server, "Mei")
        bo = mei.guest("Bo")
        page, sockets = devices.open(server=server, **STILL), []
        page.on("websocket", lambda socket: sockets.append(socket.url))
        page.reload()
        page.wait_for_load_state("networkidle")
        assert sockets == []

        tab = page.context.new_page()
        tab.goto("/join")
        tab.evaluate(
            "(kept) => (localStorage['architects.tokens'] = JSON.stringify([kept]))", [bo.table, bo.token]
        )
        state = page.locator("[data-part=resume] b")
        expect(state).to_have_count(1)
        page.evaluate("window.notReloaded = true")
        mei.connect().command("start")
        while mei.moves:
            mei.move()
        expect(state).to_have_text("Your turn")
        assert seat_field(mei.look(), "connected") == [True, False]

        server.restart()
        finish_game(mei, bo)
        expect(state).not_to_have_text("Your turn")
        assert page.evaluate("window.notReloaded")


def test_the_set_up_keeps_what_was_entered(devices):
    page = devices.open(**STILL)
    tap(page, "setup")
    tap(page, "who-2")
    tap(page, "person")
    page.locator("[name=name-0]").fill("Mei")
    page.locator("[name=name-2]").fill("Bo")
    tap(page, "players-2")
    expect(page.locator(".setup-seats li")).to_have_count(2)
    page.mouse.click(5, 5)
    expect(page.locator("dialog")).to_be_hidden()
    tap(page, "setup")
    tap(page, "players-3")
    expect(page.locator("[name=name-0]")).to_have_value("Mei")
    expect(page.locator("[name=name-2]")).to_have_value("Bo")
