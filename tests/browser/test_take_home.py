"""A server that knows the pocket edition's address offers it, and one that does not links to nothing."""

import httpx
from playwright.sync_api import expect

from architects.server.qr_invitations import qr_code
from tests.browser.club_night import MEMBERS, holding
from tests.browser.devices import PHONE, resize, visit
from tests.browser.joining import finish_game
from tests.support.client import open_table
from tests.support.club import ClubDevice
from tests.support.server import Server

POCKET = "https://example.org/architects/"


def test_it_is_offered_after_a_game_at_home_and_at_an_evenings_end(devices):
    with Server("--pocket-url", POCKET.removesuffix("/")) as server:
        host = open_table(server, "Mei", {"bot": "easy"}, start=True)
        finish_game(host)
        page = devices.open(f"/t/{host.table}", server=server, size=PHONE)
        offer = page.locator(".take-home")
        expect(page.locator("[data-sheet=finale] .take-home a")).to_have_attribute("href", POCKET)
        expect(offer.locator("img")).to_be_hidden()  # A phone cannot scan its own screen.

        visit(page, "/")
        resize(page, (1366, 768))
        expect(offer.locator("img")).to_be_visible()
        assert httpx.get(offer.locator("img").get_attribute("src")).content == qr_code(POCKET).body

        organiser = ClubDevice.found(server).open_evening(MEMBERS[:4], boxes=1)
        organiser.play_round(len)
        visit(page, f"/evening/{organiser.evening}")
        expect(page.locator(".club-screen .page")).to_be_visible()
        expect(offer).to_have_count(0)
        organiser.command("finish")
        expect(offer).to_be_visible()
        page.clock.install()
        visit(page, f"/evening/{organiser.evening}/tv")
        expect(page.locator(".tv-podium")).to_be_visible()
        for _ in range(2):
            page.clock.fast_forward(8000)
        expect(page.locator(".tv-slide .take-home img")).to_be_visible()

        # A beginner's ending has it too, and no places, even if they organise.
        organiser.open_evening(MEMBERS[:3], boxes=1).check_in("Mei", beginner=True)
        organiser.play_round(len)
        organiser.command("finish")
        evening = f"/evening/{organiser.evening}"
        page = holding(devices.open(evening, server=server, size=PHONE), organiser, evening)
        expect(page.locator(".beginners-praise ~ .take-home a")).to_have_attribute("href", POCKET)
        expect(page.locator(".rank-mark, .evening-podium")).to_have_count(0)


def test_with_no_address_nothing_is_offered_or_loaded(devices):
    page = devices.open("/", first_visit=True)
    expect(page.locator("[data-key=play]")).to_be_visible()
    expect(page.locator(".take-home, a[href^=http]")).to_have_count(0)
    assert not page.evaluate("'shared/take-home.js' in architects")
    assert httpx.get(f"{devices.server.url}/api/v1/take-home/qr.svg").status_code == 404
