"""After a game: who is dealt into the next, the standings, and the way back to the table."""

from playwright.sync_api import expect

from tests.browser.devices import visit
from tests.browser.joining import STILL, finish_game, phone_of, sit, tap
from tests.support.client import open_table, seat_field


def test_a_late_arrival_is_announced_to_the_host_and_dealt_into_the_rematch(devices):
    host = open_table(devices.server, "Mei", {"bot": "random"}, start=True)
    hosts, late = phone_of(devices, host), phone_of(devices, host.watcher())
    hosts.wait_for_selector(".tabletop")
    tap(late, "waiting.join")
    sit(late, "Bo", "waiting.submit")
    expect(hosts.locator("#announcer")).to_contain_text("Waiting to join the next game: Bo.")
    expect(late.locator(".table-banner p")).to_have_text("You are in the next game.")

    finish_game(host)
    expect(hosts.locator(".rematch-note")).to_have_text("Waiting to join the next game: Bo.")
    tap(hosts, "rematch.start")
    expect(late.locator("architects-board")).to_have_attribute("data-seats", "3")
    expect(late.locator("architects-board")).not_to_have_attribute("data-watching", "")
    assert seat_field(host.look(), "name") == [None, "Mei", "Bo"]


def test_home_leads_back_to_a_finished_table_whose_rematch_warns_of_who_has_gone(devices):
    host = open_table(devices.server, "Mei", {"bot": "random"}, {"bot": "random"})
    guests = [host.guest("Bo"), host.guest("Li")]
    host.post("start")
    finish_game(host, *guests)
    guests[1].post("leave")

    page = phone_of(devices, host, "/")
    page.locator("[data-card=tables]").get_by_text("Over: rematch?").click()
    names = page.locator(".standings bdi")
    expect(names).to_have_count(5)
    assert sorted(names.all_inner_texts()) == ["Bo", "Li", "Mei", "Random bot 1", "Random bot 2"]
    expect(page.locator(".standings th:has(small) bdi")).to_have_text("Li")

    tap(page, "rematch.start")
    expect(page.locator("[data-sheet=rematch]")).to_contain_text("Not at the table now: Bo.")
    tap(page, "rematch.without")
    expect(page.locator("architects-board")).to_have_attribute("data-seats", "3")
    assert seat_field(host.look(), "name") == [None, None, "Mei"]


def test_the_tv_shows_all_seven_players_standings_without_scrolling(devices):
    host = open_table(devices.server, "Mei", *[{"bot": "random"}] * 6, start=True)
    finish_game(host)
    rows = devices.open(f"/tv/{host.table}", size=(1280, 720), **STILL).locator(".standings tbody tr")
    expect(rows).to_have_count(7)
    for row in rows.all():
        expect(row).to_be_in_viewport(ratio=0.99)


def test_a_closed_tables_finished_game_stays_on_my_page(devices):
    host = open_table(devices.server, "Mei", {"bot": "random"}, start=True)
    finish_game(host)
    host.post("rematch", lobby=True)
    page = phone_of(devices, host)
    tap(page, "leave.close")
    tap(page, "leave.close", within="dialog")
    page.wait_for_selector(".home-lead")
    visit(page, "/me")
    tap(page, "review", within="[data-part=finished]")
    page.wait_for_selector(".graph")
    expect(page.locator('a[href*="/t/"]')).to_have_count(0)


def test_a_game_stays_on_the_page_of_someone_who_left_and_looks_in_again(devices):
    host = open_table(devices.server, "Mei")
    guest = host.guest("Bo")
    host.post("start")
    finish_game(host, guest)
    guest.post("leave")
    page = phone_of(devices, guest)
    expect(page.locator("architects-board")).to_have_attribute("data-watching", "")
    visit(page, "/me")
    expect(page.locator("[data-part=finished] li")).to_have_count(1)
