"""The board in use: double taps, sheets, a lost connection, and what must be in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.devices import PHONE, awaited, resize, visit
from tests.browser.playing import board, click_move, next_offer, sit_down
from tests.browser.screens import NAMES
from tests.browser.staging import first_asking, is_over, played_until, position_of, stage
from tests.browser.touching import double_tap, middle, now, touch, wait_until
from tests.positions import Position
from tests.support.client import open_table

FORWARD = """() => new Promise((done) => {
  addEventListener("popstate", done, { once: true });
  history.forward();
}).then(() => null)"""
TIME_QUESTIONS = """new MutationObserver(() => (window.asked = performance.now() / 1000))
  .observe(board, { subtree: true, attributeFilter: ["data-question"] })"""


def earns_a_token(game):
    if game.to_move != 0 or "take left" not in map(str, game.legal_moves()):
        return False
    after = game.copy()
    after.play("take left")
    return after.to_move == 0 and after.view(0).asked == "token"


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_a_double_tap_on_take_does_not_answer_the_next_question_but_a_later_tap_does(devices, pace):
    game = played_until(earns_a_token)
    page = devices.open("/join", size=PHONE, settings={"pace": pace}, double_taps=True)
    stage(page, game)
    # The quick player's two taps, on the deck and on Take, both count.
    start = now(page)
    touch(page, middle(page, '[data-move="take left"]'), start)
    take = middle(page, "[data-part=confirm]")
    touch(page, take, start + 0.1)
    page.wait_for_function("() => moves.length === 1")
    wait_until(page, start + 0.7)  # A slow server.
    page.evaluate(TIME_QUESTIONS)
    game.play("take left")
    stage(page, game)
    page.wait_for_function("({x, y}) => document.elementFromPoint(x, y).dataset.part === 'confirm'", arg=take)
    asked = page.evaluate("asked")
    touch(page, take, start + 0.3, start + 0.6, asked + 0.1)
    assert page.evaluate("moves") == ["take left"]
    touch(page, take, asked + 0.7)
    page.wait_for_function("() => moves.length === 2")


def test_a_double_tap_neither_closes_nor_uses_the_sheet_that_it_opens(devices):
    page = devices.open("/join", size=PHONE, double_taps=True)
    stage(page, first_asking("pick", 10))
    double_tap(page, "[data-key=menu]")
    expect(page.locator("[data-sheet=menu]")).to_be_visible()


def menu_open(devices):
    """At a table that was reached from the page for joining."""
    page = sit_down(devices, "Mei", {"bot": "easy"})
    table = page.url
    visit(page, "/join")
    visit(page, table)
    page.click("[data-key=menu]")
    return page, table


def test_back_closes_a_sheet_and_a_closed_sheet_leaves_no_step_behind(devices):
    page, table = menu_open(devices)
    page.click("[data-menu=rules]")
    page.wait_for_selector("dialog [data-page]")
    page.wait_for_function("() => history.state?.sheet")
    page.evaluate("history.back()")
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url == table
    page.click("[data-key=menu]")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state?.sheet")
    page.evaluate("history.back()")
    page.wait_for_url("**/join")


@pytest.mark.parametrize("closing", ["location.reload()", "history.back()"])
def test_a_sheets_step_is_dropped_when_a_reload_or_forward_lands_on_it(devices, closing):
    page, table = menu_open(devices)
    page.wait_for_function("() => history.state?.sheet")
    page.evaluate(closing)
    expect(page.locator("dialog")).to_have_count(0)
    if closing == "history.back()":
        awaited(page, FORWARD)
    page.wait_for_function("() => !history.state?.sheet")
    next_offer(page)
    assert page.url == table
    page.evaluate("history.back()")
    page.wait_for_url("**/join")


def test_a_preview_calls_a_neighbour_what_their_seat_shows(devices):
    game = Position("giza", "rhodes", "babylon").give(1, "shield", "shield").give(2, "shield", "shield")
    page = devices.open("/join", size=PHONE)
    seats = [{}, {"name": "小梅"}, {"bot": "level-3"}]
    stage(page, game.top("giza", "shield-1-horn").flipped(2).game, seats=seats)
    page.tap("[data-side=left]")
    expect(page.locator(".seat-name")).to_have_text(["小梅", "Hippo", "You"])
    for told in (".preview", "#announcer"):
        expect(page.locator(told)).to_contain_text("小梅 wins 1, Hippo wins 1.")


def test_typing_focus_and_an_open_sheet_outlast_other_players_moves(devices):
    host = open_table(devices.server, {"bot": "easy"}, "Mei", start=True)
    mover = devices.open(f"/t/{host.table}", tokens={host.table: host.token})
    page = devices.open(f"/t/{host.table}", size=PHONE)
    page.wait_for_selector(".tabletop")
    page.evaluate("""async () => {
      const { h } = await architects["kit/loader.js"].load("kit/drawing/draw.js");
      const board = document.querySelector("architects-board");
      const content = ({ log }) => [log.map(({ type }) => h("p", null, type)), h("input", { value: "" })];
      board.openSheet("typing", () => "Typing", content);
    }""")
    field = page.locator("dialog input")
    field.fill("王")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "xiao", "selectionStart": 4, "selectionEnd": 4})
    move = next_offer(mover)["move"]
    told = board(mover).evaluate("(board) => board.position.log.length")
    click_move(mover, move)
    page.wait_for_function(
        "(told) => document.querySelectorAll('dialog .sheet-body p').length > told", arg=told
    )
    keyboard.send("Input.insertText", {"text": "小"})
    expect(field).to_have_value("王小")
    expect(field).to_be_focused()


def test_a_move_made_offline_says_that_it_waits_and_is_sent_later(devices):
    page = sit_down(devices, "Mei", {"bot": "easy"}, size=PHONE)
    held = []
    page.route_web_socket("**/socket", lambda route: held.append((route, route.connect_to_server())))
    page.reload()
    move = next_offer(page)["move"]
    route, server = held[-1]
    route.on_message(lambda message: None)
    click_move(page, move)
    expect(page.locator("[data-part=status]")).to_contain_text("waiting to be sent")
    expect(page.locator("[data-part=confirm], .deck[data-move]")).to_have_count(0)
    route.on_message(server.send)
    page.wait_for_function("""() => document.querySelector("architects-board").position.log
      .some(({ type, seat }) => type === "take" && seat === 0)""")
    expect(page.locator("[data-part=status]")).not_to_contain_text("waiting to be sent")


def test_a_hint_shows_its_words_after_a_deck_is_tapped_and_leaves_the_rival_in_sight(devices):
    host = open_table(devices.server, "Mei", {"bot": "easy"}, start=True, hints=True)
    page = devices.open(f"/t/{host.table}", tokens={host.table: host.token}, size=PHONE)
    next_offer(page)
    page.tap("[data-side=left]")
    page.tap("[data-key=hint]")
    bubble = page.locator("[data-part=hint]")
    expect(bubble).to_be_visible()
    rival = page.locator(".seat").bounding_box()
    assert bubble.bounding_box()["y"] >= rival["y"] + rival["height"]


def test_onlookers_see_the_cards_of_halicarnassus_and_a_note_reaches_pass(devices):
    page = devices.open("/join", size=PHONE)
    game = first_asking("keep", 30, 7, "halicarnassus")
    stage(page, game, you=[])
    shown = page.eval_on_selector_all("[data-part=browsing] .card", "all => all.map((c) => c.dataset.card)")
    assert shown == position_of(game)["view"]["browsing"]["cards"]
    page.evaluate("board.extend({ moveNote: (move) => `on ${move}` })")
    stage(page, played_until(lambda game: game.to_move == 0 and "pass" in map(str, game.legal_moves())))
    page.keyboard.press("Escape")
    expect(page.locator("[data-move=pass]")).to_contain_text("on pass")


def test_seven_seats_at_360_px_show_names_and_each_resource_once_and_the_finale_its_buttons(devices):
    page = devices.open("/join", size=(360, 640), language="zh")
    game = first_asking("pick", 119, 7)
    stage(page, game, names=("Mei", "عبد الرحمن بن محمد الطويل", *NAMES[2:]))
    assert checks.spilling(page) == []
    expect(page.locator(".offer-name:visible")).to_have_count(3)
    assert page.eval_on_selector("[data-seat='1'] .seat-name", "e => getComputedStyle(e).direction") == "rtl"
    held = sum(position_of(game)["view"]["players"][0]["cards"].values())
    assert page.locator(".mat .tile[data-card]").count() <= held

    page.evaluate("""async () => {
      const { h } = await architects["kit/loader.js"].load("kit/drawing/draw.js");
      const finaleNotes = () => h("div", { style: { height: "20rem" } });
      const finaleActions = () => h("button", { class: "button", id: "again" }, "Again");
      board.extend({ finaleNotes, finaleActions });
    }""")
    stage(page, played_until(is_over, players=7), names=NAMES)
    for size in ((360, 640), (320, 568)):
        resize(page, size)
        expect(page.locator("#again")).to_be_in_viewport(ratio=1)
