"""Seats and a club's name follow the player: a second device, a shared one, and next week's check-in."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.club_night import tap_name
from tests.browser.devices import HOST_NAME
from tests.browser.home_menus import from_menu
from tests.browser.joining import sit, tap
from tests.browser.test_players import held_by, phone, sign_in
from tests.server.tables.test_players_seats import finish
from tests.support.client import open_table
from tests.support.club import ClubDevice
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

YOU = ".lobby-seats li:has([data-tag=you]) b"


@pytest.fixture(scope="module")
def server():
    """On a local network, where anybody may tap a name."""
    with Server("--lan", "--allow-host", HOST_NAME) as running:
        yield running


def test_a_second_device_signs_in_and_carries_on_until_the_first_is_dropped(devices):
    host = open_table(devices.server, "Bo")
    first, second = (phone(devices, f"/t/{host.table}") for _ in range(2))
    sit(first, "Carry Mei")
    expect(first.locator(YOU)).to_have_text("Carry Mei")
    first.wait_for_function("() => localStorage['architects.players'].includes('Carry Mei')")
    (mei,) = held_by(first)
    tap(second, "lobby.reclaim")
    tap(second, "reclaim.sign_in")
    sign_in(second, "Carry Mei", mei["key"])
    expect(second.locator(YOU)).to_have_text("Carry Mei")

    host.post("reorder", seat_ids=["s2", "s1"])
    host.post("start")
    for page in (first, second):
        expect(page).to_have_title("Your turn · Architects")
    kept, lost = (PlayerDevice(devices.server, None, held_by(page)[0]["token"]) for page in (second, first))
    kept.drop(lost)
    expect(first.locator('[data-key="reclaim.start"]')).to_be_visible()
    second.locator('[data-move="take left"]').tap()
    second.locator("[data-part=confirm]").tap()
    host.connect().until(lambda state: state["game"]["step"] > 0)


def test_the_set_up_seats_a_devices_players_by_their_faces(devices):
    mei, bo = (PlayerDevice.new(devices.server, name) for name in ("Mei", "Bo"))
    page = phone(devices, signed_in=mei)
    held = [*held_by(page), {"player": bo.player, "token": bo.token, "name": "Bo", "shelf": bo.player}]
    page.evaluate("(json) => localStorage.setItem('architects.players', json)", json.dumps(held))
    from_menu(page, "setup")
    page.locator(".setup-players").get_by_text("Bo").click()
    expect(page.locator("[name=name-0]")).to_have_value("Bo")
    tap(page, "start")
    page.wait_for_url("**/t/*")
    game = finish(mei.at(page.url.rpartition("/")[2]))
    assert ([each["game"] for each in bo.games], mei.games) == ([game], [])


def test_next_week_a_tap_checks_in_and_signing_in_makes_the_phone_known(devices):
    organiser = ClubDevice.found(devices.server).open_evening(["Lin"])
    mei = PlayerDevice.new(devices.server, "小梅")
    mei.at_club(organiser).check_in("小梅")
    organiser.play_round(len)

    page = phone(devices, f"/evening/{organiser.open_evening().evening}")
    tap_name(page, "小梅")
    tap(page, "sign-in-as")
    assert [each["name"] for each in organiser.you["unconfirmed"]] == ["小梅"]
    sign_in(page, "小梅", mei.key)
    expect(page.locator("[data-part=waiting]")).to_be_visible()
    expect(page.locator('[data-key="sign-in-as"]')).to_have_count(0)
    assert (organiser.you["unconfirmed"], [each["player"] for each in held_by(page)]) == ([], [mei.player])

    page.goto(f"/evening/{organiser.open_evening().evening}")
    tap(page, "check-in-as")
    expect(page.locator("[data-part=waiting]")).to_be_visible()
    assert (mei.at_club(organiser).you["person"], organiser.you["unconfirmed"]) == (
        organiser.person("小梅"),
        [],
    )
