"""The lobby while others change it, and the ways into a seat and out of it."""

from playwright.sync_api import expect

from architects.locales import Text
from tests.browser import checks
from tests.browser.joining import finish_game, phone_of, sit, tap
from tests.support.client import open_table, refused, seat_field
from tests.support.club import ClubDevice


def english(key, **params):
    return Text(key, **params).render("en")


def test_typing_focus_a_press_and_an_open_sheet_survive_others_changes(devices):
    host = open_table(devices.server, "Mei")
    page = phone_of(devices, host.watcher(), language="zh")
    field, seats = page.locator("[name=name]"), page.locator(".lobby-seats li")
    input_method = page.context.new_cdp_session(page)

    def type_pinyin_while(change, seats_after):
        input_method.send("Input.imeSetComposition", {"text": "ming", "selectionStart": 4, "selectionEnd": 4})
        change()
        expect(seats).to_have_count(seats_after)
        expect(field).to_be_focused()
        input_method.send(
            "Input.insertText", {"text": "明"}
        )  # It replaces "ming" only if that is still open.

    expect(field).to_be_focused()
    page.keyboard.insert_text("小")
    type_pinyin_while(lambda: host.guest("小红"), 2)
    expect(field).to_have_value("小明")

    page.locator('[data-key="lobby.sit"]').hover()
    page.mouse.down()
    host.post("add_bot", bot="easy")
    expect(seats).to_have_count(3)
    page.mouse.up()
    expect(seats.locator(".initials")).to_have_text(["M", "小红", "小明"])

    seats.last.locator("button").click()
    field.focus()
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    type_pinyin_while(lambda: host.post("add_bot", bot="easy"), 5)
    expect(field).to_have_value("小明明")
    tap(page, "seat.rename")
    expect(seats.locator("b")).to_have_text(["Mei", "小红", "2级电脑1号", "小明明", "2级电脑2号"])


def test_a_seat_is_found_again_after_the_answer_to_sitting_down_was_lost(devices):
    devices.expect_error("ERR_FAILED")
    host = open_table(devices.server, "Mei")
    page = phone_of(devices, host.watcher())
    page.route("**/seats", lambda route: (route.fetch(), route.abort()), times=1)
    sit(page, "Bo")
    expect(page.locator(".lobby-welcome .problem")).to_have_text(english("shell.unreachable"))
    sit(page, "Bo")
    page.reload()
    expect(page.locator(".lobby-seats li:has([data-tag=you]) b")).to_have_text("Bo")
    assert seat_field(host.look(), "name") == ["Mei", "Bo"]


def test_leave_goes_home_with_no_complaint(devices):
    host = open_table(devices.server, "Mei")
    page = phone_of(devices, host.guest("Bo"))
    tap(page, "leave.table")
    tap(page, "leave.table", within="dialog")
    expect(page.locator(".home-lead")).to_be_visible()
    assert english("shell.unreachable") not in page.locator("body").text_content()
    assert seat_field(host.look(), "name") == ["Mei"]


def test_close_goes_home_and_tells_the_others(devices):
    host = open_table(devices.server, "Mei")
    page, guest = phone_of(devices, host), phone_of(devices, host.guest("Bo"))
    expect(guest.locator(".lobby-seats li")).to_have_count(2)
    tap(page, "leave.close")
    tap(page, "leave.close", within="dialog")
    expect(page.locator(".home-lead")).to_be_visible()
    assert english("shell.unreachable") not in page.locator("body").text_content()
    expect(guest.locator("main [role=alert]")).to_have_text(english("table.closed"))
    with refused("table.unknown", 404):
        host.look()


def test_the_host_hands_a_bot_the_seat_of_someone_who_is_connected(devices):
    host = open_table(devices.server, "Mei")
    guest = host.guest("Bo").connect()
    host.post("start")
    page = phone_of(devices, host)
    tap(page, "menu")
    page.locator("[data-menu=players]").click()
    page.locator("[data-sheet=players]").get_by_text("Bo", exact=True).click()
    tap(page, "cover.start")
    expect(page.locator("[data-sheet=cover]")).to_contain_text(english("cover.ask", name="Bo"))
    assert seat_field(host.look(), "covered") == [False, False]
    tap(page, "cover.until_back")
    assert seat_field(guest.until(lambda state: any(seat_field(state, "covered"))), "covered") == [
        False,
        True,
    ]
    guest.disconnect()


def test_the_tv_fits_seven_long_names_and_their_standings(devices):
    seats = [{"name": f"{'欧阳娜娜' * 4}{n}", "simple": True, "hints": True} for n in range(7)]
    host = open_table(devices.server, *seats, start=True, pace="instant")
    finish_game(host)
    host.post("rematch", lobby=True)
    page = devices.open(f"/tv/{host.table}", size=(1280, 720))
    expect(page.locator(".standings tbody tr")).to_have_count(7)
    expect(page.locator(".invite")).not_to_be_empty()
    assert checks.scrolling(page) == []
    names = page.locator(".seat-who b").evaluate_all("(names) => names.map((name) => name.clientWidth)")
    assert min(names) > 200


def test_a_phone_is_warned_when_its_evening_calls_the_game_off(devices):
    organiser = ClubDevice.found(devices.server).open_evening(["Mei", "Bo"])
    member = organiser.member("Li")
    organiser.command("pair")
    organiser.command("start")
    page = phone_of(devices, member.sit())
    expect(page.locator(".tabletop")).to_be_visible()
    organiser.command("cancel", round=0, table=0)
    expect(page.locator("[data-sheet=halted]")).to_contain_text(english("table.called_off"))
    expect(page.locator(".table-banner a")).to_have_attribute("href", f"/evening/{organiser.evening}")
    organiser.command("undo")
    expect(page.locator("[data-key='halted.back']")).to_have_count(0)
