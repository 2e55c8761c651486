"""Loading screens: in few requests, once for a double tap, again after a failure, and scrolled as before."""

import re

from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.devices import PHONE, await_frames
from tests.browser.playing import next_offer
from tests.support.player_device import PlayerDevice

GUIDE = 'a[href="/guide"]'


def test_a_table_is_playable_after_a_few_requests(devices):
    mei = PlayerDevice.new(devices.server, "Mei")
    table = mei.open_table({}, {"bot": "easy"}, start=True).table
    page = devices.open(f"/t/{table}", player=mei, size=PHONE, language="zh", first_visit=True)
    next_offer(page)
    loaded = checks.loaded(page)
    assert len(loaded) <= 10, list(loaded)
    assert sum(loaded.values()) < 250_000


def test_a_link_loads_its_screen_once_can_be_tried_again_and_back_returns_to_the_place(devices):
    page = devices.open("/", size=(390, 300), first_visit=True)
    link = page.locator(GUIDE).first
    expect(link).to_be_visible()

    devices.expect_error("ERR_FAILED|Failed to fetch")
    page.route(re.compile("bundle.js"), lambda route: route.abort())
    link.click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.unroute_all()
    page.go_back()

    link.scroll_into_view_if_needed()
    await_frames(page)
    scrolled, scripts = page.evaluate("scrollY"), []
    assert scrolled > 0
    page.on("request", lambda request: "bundle.js" in request.url and scripts.append(request.url))
    link.evaluate("(link) => { link.click(); link.click(); }")
    expect(page.locator("[data-lesson=welcome]")).to_be_visible()
    assert (len(scripts), page.evaluate("scrollY")) == (1, 0)

    page.go_back()
    expect(link).to_be_visible()
    page.wait_for_function("(offset) => scrollY === offset", arg=scrolled)
