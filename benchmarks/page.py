"""A game's first load, and how soon a tap shows on a slow phone: python -m benchmarks.page

Chromium's CPU is slowed four times. A tap's time is the browser's own Event Timing: from the touch until
the next frame is painted. It reports nothing under 16 ms, so quicker taps count as 16.
"""

import numpy as np
from playwright.sync_api import Page, sync_playwright

from tests.browser import checks
from tests.browser.devices import PHONE, Devices, launch
from tests.browser.playing import next_offer, sit_down
from tests.support.server import Server

MOVES = 15
_LEAST_MS = 16
_WATCH = f"""() => {{
  window.slowest = 0;
  const note = (list) => list.getEntries().forEach((each) => {{
    if (each.interactionId) slowest = Math.max(slowest, each.duration);
  }});
  new PerformanceObserver(note).observe({{ type: "event", durationThreshold: {_LEAST_MS} }});
}}"""


def tap(page: Page, selector: str) -> float:
    page.evaluate("slowest = 0")
    page.locator(selector).first.tap()
    page.wait_for_timeout(500)
    return max(_LEAST_MS, page.evaluate("slowest"))


def measure(devices: Devices, seats: int, language: str) -> str:
    bots = [{"bot": "normal"}] * (seats - 1)
    page = sit_down(devices, "Mei", *bots, size=PHONE, language=language, settings={"pace": "fast"})
    next_offer(page)
    loaded = checks.loaded(page)
    page.evaluate(_WATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    times: dict[str, list[float]] = {"preview": [], "confirm": []}
    for turn in range(MOVES):
        if not (offer := next_offer(page, turn)):
            break
        times["preview"].append(tap(page, f'[data-move="{offer["move"]}"]:not([inert])'))
        if offer["move"] != "pass":
            times["confirm"].append(tap(page, "[data-part=confirm]"))
    devices.close()
    taps = " | ".join(f"{np.median(each):.0f}, {max(each):.0f}" for each in times.values())
    kilobytes = round(sum(loaded.values()) / 1000)
    return f"| {seats} | {language} | {kilobytes} | {len(loaded)} | {taps} |"


def main() -> None:
    print("| Seats | Language | First load, KB | Files | First tap, ms: median, worst | Confirming tap |")
    print("|---" * 6 + "|")
    with Server() as server, sync_playwright() as playwright:
        devices = Devices(launch(playwright), server)
        for seats, language in ((2, "en"), (7, "zh")):
            print(measure(devices, seats, language), flush=True)


if __name__ == "__main__":
    main()
