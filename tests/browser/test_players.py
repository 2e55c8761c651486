"""Signing in, sharing a device, dropping one, and leaving, as people do it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import BLANK, HOST_NAME, PHONE, visit
from tests.browser.joining import STILL, sit, tap
from tests.browser.test_storage import BLOCK
from tests.support.client import call, open_table, play_out, refused
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

WECHAT = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 MicroMessenger/8.0"


@pytest.fixture(scope="module")
def server():
    """Its own, since requests and faces show on every home page of the server's computer."""
    with Server("--lan", "--allow-host", HOST_NAME, studies_on_demand=True) as running:
        yield running


def phone(devices, path="/", signed_in=None, **options):
    page = devices.open(BLANK if signed_in else path, size=PHONE, secure=False, **STILL, **options)
    if signed_in:
        held = [{field: getattr(signed_in, field) for field in ("player", "token", "name", "key")}]
        page.evaluate("(json) => localStorage.setItem('architects.players', json)", json.dumps(held))
        page.goto(path)
    return page


def with_games(server, name, count=1):
    player = PlayerDevice.new(server, name)
    for _ in range(count):
        seated = player.open_table({}, {"bot": "easy"}, start=True).connect()
        play_out(seated)
        seated.disconnect()
    return player


def held_by(page):
    return page.evaluate("JSON.parse(localStorage['architects.players'] ?? '[]')")


def expect_playing(page, name):
    expect(page.locator(".player-chip")).to_have_text(name)


def sign_in(page, name, key):
    form = page.locator("form:has([name=key])")  # The screen before, with its own name field, may still show.
    form.locator("[name=name]").fill(name)
    form.locator("[name=key]").fill(key)
    tap(page, "sign_in.submit")


def test_the_computer_picks_a_guests_face_in_two_taps_and_a_phone_is_offered_none(devices):
    guest = with_games(devices.server, None)
    laptop, other = devices.open("/", **STILL), phone(devices)
    for page in (laptop, other):
        tap(page, "who")
        page.wait_for_selector("[data-sheet=who]")
    expect(other.locator("[data-player]")).to_have_count(0)
    face = laptop.locator(f'[data-player="{guest.player}"]')
    expect(face).to_contain_text("1 game")
    face.click()
    expect_playing(laptop, "Guest")
    assert [each["player"] for each in held_by(laptop)] == [guest.player]


def test_a_guest_is_nudged_to_note_a_key_and_comes_back_by_it_with_the_games_played_meanwhile(devices):
    devices.expect_error("status of 401")
    first = phone(devices, signed_in=with_games(devices.server, None, 2))
    tap(first, "who.nudge.show")
    sit(first, "小梅", "who.name.submit")
    key = first.locator("[data-part=key]").inner_text()
    tap(first, "key.noted")
    expect(first.locator("[data-part=key-nudge]")).to_have_count(0)

    second = phone(devices, "/sign-in", with_games(devices.server, None), user_agent=WECHAT)
    sign_in(second, "小梅", "12345 12345")
    expect(second.get_by_role("alert")).to_contain_text("do not go together")
    sign_in(second, "小梅 ", key.lower().replace("-", " "))
    tap(second, "who.merge.yes")
    expect_playing(second, "小梅")
    (held,) = held_by(second)
    assert len(call(devices.server, "/me", token=held["token"])["games"]) == 3
    expect(first.locator("[data-part=arrival]")).to_contain_text("WeChat on iPhone")

    # The first phone disowns it. That also changes the key, which the second one knows.
    tap(first, "who.not_me")
    tap(first, "key.drop")
    expect(second.locator("[data-part=signed-out]")).to_contain_text("小梅")
    assert first.locator("[data-part=key]").inner_text() != key
    tap(second, "who.signed_out.again")
    sign_in(second, "小梅", key)
    expect(second.get_by_role("alert")).to_contain_text("do not go together")


def test_a_link_asks_first_and_works_once(devices):
    devices.expect_error("status of 404")
    mei = PlayerDevice.new(devices.server, "Mei")
    shown = phone(devices, "/account", mei)
    tap(shown, "account.link")
    path = "/sign-in#" + shown.locator("[data-link]").get_attribute("data-link").partition("#")[2]
    scanner = phone(devices, path)
    expect(scanner.locator(".player-portrait")).to_have_text("Mei")
    assert held_by(scanner) == []
    tap(scanner, "sign_in.link.yes")
    expect_playing(scanner, "Mei")
    assert "#" not in scanner.url
    expect(shown.locator("dialog")).to_have_count(0)
    expect(shown.locator("[data-part=arrival]")).to_contain_text("By QR code or link")
    scanner.goto(path)
    expect(scanner.get_by_role("alert")).to_contain_text("has been used")


def test_a_request_outlives_a_reload_and_is_answered_by_the_computer_or_the_players_own_phone(devices):
    lin = PlayerDevice.new(devices.server, "Lin")
    laptop, own = devices.open("/", **STILL), phone(devices, signed_in=lin)
    asker = phone(devices, "/sign-in?name=Lin&next=/score")
    tap(asker, "sign_in.ask")
    tap(laptop, "let_in.no")
    expect(asker.get_by_role("alert")).to_contain_text("declined")

    tap(asker, "sign_in.ask")
    number = asker.locator("[data-part=request] strong").inner_text()
    asker.reload()
    tap(laptop, "let_in.yes", f'[data-request="{number}"]')
    laptop.locator(f'[data-player="{lin.player}"]').click()
    asker.wait_for_selector(".pad-steps")
    assert [each["player"] for each in held_by(asker)] == [lin.player]

    tablet = phone(devices, "/sign-in?name=lin&next=//elsewhere.test")
    tap(tablet, "sign_in.ask")
    number = tablet.locator("[data-part=request] strong").inner_text()
    own.locator("[data-part=sign-in-request] input").fill(number)
    tap(own, "who.let_in")
    expect_playing(tablet, "Lin")


def test_two_people_share_a_tablet_and_every_tab_follows(devices):
    def draft(page, value=None):
        script = """async (value) => {
          const { recall, remember } = await architects["kit/loader.js"].load("kit/storage.js");
          if (value) remember("sketch", value);
          return recall("sketch", null);
        }"""
        return page.evaluate(script, value)

    host = open_table(devices.server, "Host")
    tablet = phone(devices, f"/t/{host.table}")
    sit(tablet, "Mei")
    expect(tablet.locator('[data-key="lobby.sit"]')).to_have_count(0)
    draft(tablet, "Mei's")
    tab = tablet.context.new_page()
    tab.goto("/")
    expect_playing(tab, "Mei")
    tap(tab, "who")
    tap(tab, "who.add")
    sit(tab, "Bo", "who.add.submit")
    expect_playing(tab, "Bo")
    expect(tablet.locator("[name=name]")).to_have_value("Bo")  # He has no seat at her table.
    assert draft(tablet) is None
    draft(tablet, "Bo's")

    visit(tab, "/account")
    tap(tab, "account.sign_out")
    expect(tab.locator("dialog .problem")).to_contain_text("only device")
    tap(tab, "account.sign_out", "dialog")
    expect_playing(tab, "Who's playing?")
    assert "Bo" not in tab.evaluate("JSON.stringify(localStorage)")
    tap(tab, "who")
    tab.locator("[data-player]").click()
    expect_playing(tab, "Mei")
    assert draft(tab) == "Mei's"


def test_two_tabs_make_one_player(devices):
    page = phone(devices, "/join")
    tab = page.context.new_page()
    tab.goto("/join")
    waiting = []
    page.context.route("**/api/v1/players", lambda route: waiting.append(route))
    for each in (page, tab):
        each.wait_for_selector("form")
        with each.expect_request("**/api/v1/players"):
            each.evaluate("""() => { window.made = architects["kit/server/players.js"].ensurePlayer() }""")
    while len(waiting) < 2:
        page.wait_for_timeout(10)
    for route in waiting:
        route.continue_()
    assert page.evaluate("made") == tab.evaluate("made")
    assert len(held_by(page)) == 1


def test_an_unknown_token_blocks_no_game_and_is_taken_up_again_when_the_server_knows_it(devices):
    devices.expect_error("status of 401")
    # A request to sign in gives a token that is unknown at first and known later, as after a restore.
    mei = PlayerDevice.new(devices.server, "Mei Ling")
    asked = call(devices.server, "/players/requests", {"name": mei.name})
    page = phone(devices, signed_in=PlayerDevice(devices.server, mei.player, asked["token"], mei.name))
    tap(page, "who.signed_out.ok")
    tap(page, "play")
    page.wait_for_selector(".tabletop")
    page.goto("/")
    expect_playing(page, "Guest")
    expect(page.locator("[data-part=signed-out], .toast")).to_have_count(0)

    mei.call("/me/requests", {"number": asked["number"]})
    page.reload()
    tap(page, "who.merge.yes")
    expect_playing(page, "Mei Ling")
    assert len(mei.tables) == 1


def test_signing_in_works_without_storage_for_as_long_as_the_page_is_open(devices):
    mei, page = PlayerDevice.new(devices.server, "Mei"), phone(devices, "/join")
    page.add_init_script(BLOCK)
    page.goto("/sign-in")
    sign_in(page, "Mei", mei.key)
    expect_playing(page, "Mei")
    tap(page, "play")
    page.wait_for_selector(".tabletop")
    assert len(mei.tables) == 1


def test_deleting_offers_the_file_and_needs_a_second_yes(devices):
    mei = PlayerDevice.new(devices.server, "Mei")
    page = phone(devices, "/account", mei)
    tap(page, "account.delete")
    expect(page.locator('dialog [data-key="account.delete"]')).to_be_disabled()
    with page.expect_download() as download:
        tap(page, "account.delete.file")
    assert json.loads(download.value.path().read_text("utf-8"))["name"] == "Mei"
    tap(page, "sure")
    tap(page, "account.delete", "dialog")
    expect_playing(page, "Who's playing?")
    assert held_by(page) == []
    with refused("player.bad_token", 401):
        mei.call("/me")
