"""The ten opponents: choosing one, telling them apart, and whom a player's results suggest next."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE, keep_note, visit
from tests.browser.home_menus import from_menu
from tests.browser.joining import STILL, finish_game, phone_of, tap
from tests.browser.my_page import signed_in, with_history
from tests.browser.playing import board
from tests.browser.staging import is_over, played_until
from tests.profiles.results import in_order, placed
from tests.support.client import call, open_table
from tests.support.player_device import PlayerDevice


def bots_at(page):
    return board(page).evaluate("(board) => board.position.seats.map((seat) => seat.bot)")


def test_the_stair_shows_who_is_beaten_and_the_picker_seats_twins_that_are_told_apart(devices):
    player = with_history(devices.server, in_order(placed(1, 3), placed(2, 4)))
    page = signed_in(devices, "/", player, size=PHONE, **STILL)
    expect(page.locator("[data-lead=opponent] h2")).to_have_text("Camel Level 4")
    expect(page.locator(".home-ladder")).to_have_attribute("aria-label", "1 of 10 beaten")
    tap(page, "home.all_ten")
    expect(page.locator(".opponent-row:has([data-beaten=won]) b")).to_have_text(["Hippo"])
    expect(page.locator("[data-key=level-4]")).to_contain_text("You won 0 of 1")

    page.go_back()
    from_menu(page, "setup")
    for seat in (1, 2):
        tap(page, f"who-{seat}")
        tap(page, "level-6")
        expect(page.locator("[data-sheet=opponent]")).to_have_count(0)
    tap(page, "start")
    expect(page.locator(".seat[data-seat='1'] .seat-name")).to_have_text("Fox 1")
    expect(page.locator(".seat[data-seat='2'] .seat-name")).to_have_text("Fox 2")


def test_more_seats_get_different_animals(devices):
    page = devices.open("/", size=PHONE, **STILL)
    from_menu(page, "setup")
    animals = page.locator(".bot-picker[data-bot] b")
    page.locator("[name=players][value='5']").check()
    expect(animals).to_have_text(["Hare", "Monkey", "Camel", "Hippo"])
    page.locator("[name=players][value='3']").check()
    tap(page, "who-1")
    tap(page, "level-4")
    page.locator("[name=players][value='4']").check()
    expect(animals).to_have_text(["Camel", "Monkey", "Hippo"])


def test_a_finished_game_offers_the_next_opponent_in_one_tap(devices):
    host = open_table(devices.server, "Mei", {"bot": "expert"}, start=True)
    finish_game(host)
    won = host.look()["game"]["view"]["winners"] == [0]
    page = phone_of(devices, host)
    tap(page, "next-opponent")
    page.wait_for_url(lambda url: host.table not in url)
    expect(board(page)).to_have_attribute("data-state", "choosing")
    assert bots_at(page) == [None, "level-10" if won else "level-3"]


def test_the_finales_buttons_do_not_show_until_the_offer_that_moves_them_has_come(devices):
    host = open_table(devices.server, "Mei", {"bot": "easy"}, start=True)
    finish_game(host)
    page = devices.open("/rules", player=PlayerDevice.adopting(host), size=PHONE, **STILL)
    page.wait_for_selector("main > *")
    page.clock.install()  # Or a busy machine would outlast the page's patience.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    held = []
    page.route("**/me/opponents?game=*", lambda route: held.append(route))
    with page.expect_request("**/me/opponents?game=*"):
        visit(page, f"/t/{host.table}")
    review = page.locator(".finale [data-key=review]")
    expect(review).to_be_attached()
    expect(review).to_be_hidden()
    held[0].continue_()
    expect(review).to_be_visible()
    expect(page.locator("[data-part=next-game]")).to_be_visible()


def test_a_review_calls_a_nameless_players_own_seat_you(devices):
    player = PlayerDevice.new(devices.server, None)
    host = player.open_table({"bot": "easy"}, {}, start=True)
    finish_game(host)
    page = devices.open(f"/review/{host.look()['game']['id']}", player=player)
    expect(page.locator("[data-part=verdict] h2")).to_contain_text("You · ")


def test_a_review_tells_twins_apart(devices):
    record = played_until(is_over, players=3).record() | {"bots": ["level-7", "level-2", "level-7"]}
    page = devices.open(f"/review/{call(devices.server, '/replays', record)['id']}")
    names = page.locator(".seat-chip:has([type=radio]) b")
    expect(names).to_have_text(["Crocodile 1", "Hare", "Crocodile 2"])


def test_a_stored_set_up_with_old_names_shows_them_as_levels_and_seats_the_same_bots(devices):
    page = devices.open("/join", size=PHONE, **STILL)
    seats = [{"bot": bot, "name": "", "wonder": None} for bot in (None, "normal", "random", "level-6")]
    plan = {"seats": seats, "rules": {}, "drawFirst": False}
    keep_note(page, "plan", plan)
    visit(page, "/")
    from_menu(page, "setup")
    expect(page.locator(".bot-picker[data-bot] b")).to_have_text(["Level 6 bot", "Random bot", "Fox"])
    offered = page.locator("[data-sheet=opponent] .opponent-rows b")
    for seat, current, count in ((3, "level-6", 10), (1, "normal", 11)):
        tap(page, f"who-{seat}")
        expect(offered).to_have_count(count)
        expect(page.locator(f"[data-key={current}]")).to_have_attribute("aria-pressed", "true")
        tap(page, current)
        expect(offered).to_have_count(0)
    tap(page, "start")
    expect(board(page)).to_have_attribute("data-state", "choosing")
    assert bots_at(page) == [None, "normal", "random", "level-6"]
    expect(page.locator(".seat[data-seat='1'] .seat-bot")).to_have_text("Level 6")
