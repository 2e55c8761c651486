"""A private site in browsers: its owner, a friend who is invited and later removed, and a guest."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_faults, small_targets, too_wide
from tests.browser.devices import PHONE, SMALL_PHONE, visit
from tests.browser.home_menus import from_menu
from tests.browser.joining import STILL, finish_game, sit, tap
from tests.browser.test_players import held_by
from tests.browser.tour_coverage import check_off_tour
from tests.support.client import Device
from tests.support.private_site import owner_link
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    with Server("--private") as running:
        yield running


def looks_right(page):
    assert (axe_faults(page), small_targets(page), too_wide(page)) == ([], [], [])


def test_an_owner_invites_a_friend_who_seats_a_guest_and_is_removed(devices):
    server = devices.server
    guest = devices.open("/", size=SMALL_PHONE, **STILL)
    expect(guest.locator("[data-outsider=stranger]")).to_contain_text("This site is private")
    expect(guest.locator("[data-key=play]")).to_have_count(0)
    looks_right(guest)
    visit(guest, "/puzzles")
    expect(guest.locator("h1")).to_have_text("For members")

    owner = devices.open(owner_link(server), **STILL)
    sit(owner, "Olga", "private.accept")
    owner.locator("[name=note]").fill("Mei from work")
    assert owner.url == f"{server.url}/owner"
    tap(owner, "owner.invite.make")
    link = owner.locator("[data-link]").get_attribute("data-link")
    owner.keyboard.press("Escape")

    mei = devices.open(link, size=PHONE, language="zh", **STILL)
    expect(mei.locator("h2")).to_contain_text("Olga")
    check_off_tour(mei, "/invitation")
    sit(mei, "小美", "private.accept")
    expect(mei.locator("[data-key=play]")).to_be_visible()
    visit(mei, "/puzzles/ending/1")
    expect(mei.locator(".puzzle-prompt")).to_be_visible()
    visit(mei, "/")
    from_menu(mei, "together")
    sit(mei, "小美")
    table = mei.url.rpartition("/")[2]

    visit(guest, f"/t/{table}")
    sit(guest, "Bo")
    expect(mei.locator(".lobby-seats")).to_contain_text("Bo")
    for page in (mei, guest):
        visit(page, "/")
    expect(guest.locator("[data-outsider=guest]")).to_be_visible()
    expect(guest.locator("[data-key=resume]")).to_be_visible()
    from_menu(guest, "guide")
    expect(guest.locator(".guide")).to_be_visible()
    seats = [Device(server, table, held_by(page)[0]["token"]) for page in (mei, guest)]
    seats[0].post("start")
    finish_game(*seats)
    visit(guest, f"/t/{table}")
    expect(guest.locator(".private-note")).to_be_visible()
    expect(guest.locator("[data-key=review]")).to_have_count(0)
    visit(guest, "/me")
    expect(guest.locator('[data-key="file.download"]')).to_be_visible()
    expect(guest.locator('[data-key="file.load"]')).to_have_count(0)

    visit(owner, "/")
    owner.locator("[data-entry=me]").click()
    tap(owner, "owner")
    tap(owner, "owner.admit", "[data-part=guests]")
    expect(owner.locator("[data-part=members] li")).to_have_count(3)
    check_off_tour(owner, "/owner")
    assert small_targets(owner) + too_wide(owner) == []
    visit(guest, "/opponents")
    expect(guest.locator(".stair").first).to_be_visible()

    tap(owner, "owner.change", "li:has-text('Mei from work')")
    tap(owner, "owner.remove")
    expect(owner.locator("[data-part=guests]")).to_contain_text("Removed")
    visit(mei, "/")
    expect(mei.locator("[data-outsider=removed]")).to_be_visible()

    with owner.expect_download() as download:
        tap(owner, "owner.backup.download")
    assert download.value.suggested_filename.endswith("-manual.db")
    assert download.value.path().read_bytes().startswith(b"SQLite")
