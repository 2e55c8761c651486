"""Whatever a tap waits for, a progress bar shows within 0.2 s by the page's clock, and goes with the wait."""

import time
from contextlib import contextmanager

import psutil
from playwright.sync_api import expect

from tests.browser.devices import PHONE, visit, wait_for
from tests.browser.playing import next_offer
from tests.support.player_device import PlayerDevice

NOW = int(time.time())
# Whether the topmost layer, which is an open dialog or else the page, has a bar of a visible size.
HAS_BAR = """() => {
  const bar = getComputedStyle(document.querySelector("dialog[open]") ?? document.body, "::after");
  return bar.content !== "none" && parseFloat(bar.height) >= 4 && parseFloat(bar.width) > 100;
}"""


@contextmanager
def stalled(server, page):
    """The server answers nothing, and the page's time passes only when it is told to."""
    wait_for(page, f"() => !({HAS_BAR})()")
    process = psutil.Process(server.process.pid)
    page.clock.pause_at(NOW)
    process.suspend()
    try:
        yield
    finally:
        process.resume()
        page.clock.resume()


def assert_bar_follows(page, selector):
    page.locator(selector).first.evaluate("(control) => control.click()")
    page.clock.run_for(50)
    assert not page.evaluate(HAS_BAR), "a quick answer would flash the bar"
    page.clock.run_for(149)
    assert page.evaluate(HAS_BAR)


def test_a_bar_shows_while_a_tap_waits_for_a_screen_a_request_a_socket_or_a_command(devices):
    server, mei = devices.server, PlayerDevice.new(devices.server, "Mei")
    table = mei.open_table({}, {"bot": "easy"}, start=True).table
    page = devices.open("about:blank", player=mei, size=PHONE, first_visit=True, settings={"oneTap": True})
    page.clock.set_fixed_time(NOW)  # So that a pause is never in the past. Timers still run.
    page.goto(f"/t/{table}")
    move = next_offer(page)["move"]

    with stalled(server, page):
        assert_bar_follows(page, f'[data-move="{move}"]')
    next_offer(page)
    visit(page, "/")
    page.locator("[data-entry=learn]").click()
    with stalled(server, page):
        assert_bar_follows(page, "[data-key=puzzles]")
    expect(page.locator(".puzzle-set").first).to_be_visible()

    visit(page, "/")
    page.wait_for_selector("[data-lead=table]")
    with stalled(server, page):  # The table's screen is loaded already, so only its socket is waited for.
        assert_bar_follows(page, f'a[href="/t/{table}"]')
    next_offer(page)

    visit(page, "/")
    page.locator("[data-entry=games]").click()
    with stalled(server, page):
        page.clock.run_for(1000)
        page.evaluate("void architects['kit/server/api.js'].request('/server')")
        page.clock.run_for(1000)
        assert not page.evaluate(HAS_BAR), "no tap asked for this"
        assert_bar_follows(page, "[data-key=together]")
    expect(page.locator('[data-key="lobby.start"]')).to_be_visible()
    wait_for(page, f"() => !({HAS_BAR})()")
