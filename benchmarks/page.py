"""A game's first load, and how soon a tap shows on a slow phone: python -m benchmarks.page

Chromium's CPU is slowed four times. A tap's time is the browser's own Event Timing: from the touch until
the next frame is painted. It reports nothing under 16 ms, so quicker taps count as 16.
A bare button on an empty page is tapped in the same run, to show what the machine itself adds.
"""

import numpy as np
from playwright.sync_api import Page, sync_playwright

from tests.browser import checks
from tests.browser.devices import PHONE, Devices, launch
from tests.browser.playing import next_offer, sit_down
from tests.support.server import Server

MOVES = 20
TARGET_MS = 100
_THINKING_MS = 500  # Nobody taps in the very frame that shows them the cards.
_LEAST_MS = 16
_WATCH = f"""() => {{
  window.slowest = 0;
  const note = (list) => list.getEntries().forEach((each) => {{
    if (each.interactionId) slowest = Math.max(slowest, each.duration);
  }});
  new PerformanceObserver(note).observe({{ type: "event", durationThreshold: {_LEAST_MS} }});
}}"""


def slow_down(page: Page) -> None:
    page.evaluate(_WATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def tap(page: Page, selector: str) -> float:
    """A plain touch. A locator's tap runs Playwright's scripts in the page, which would be timed too."""
    box = page.locator(selector).first.bounding_box()
    assert box
    page.evaluate("slowest = 0")
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(500)
    return max(_LEAST_MS, page.evaluate("slowest"))


def summary(times: list[float]) -> str:
    return f"{np.median(times):.0f}, {max(times):.0f}, {np.mean(np.array(times) <= TARGET_MS):.0%}"


def measure_bare_button(devices: Devices) -> str:
    page = devices.open("about:blank", size=PHONE)
    page.set_content('<button onclick="this.textContent++">0</button>')
    slow_down(page)
    return f"| A bare button | | | | {summary([tap(page, 'button') for _ in range(MOVES)])} | |"


def measure(devices: Devices, seats: int, language: str) -> str:
    bots = [{"bot": "normal"}] * (seats - 1)
    page = sit_down(devices, "Mei", *bots, size=PHONE, language=language, settings={"pace": "fast"})
    next_offer(page)
    loaded = checks.loaded(page)
    slow_down(page)
    times: dict[str, list[float]] = {"preview": [], "confirm": []}
    for turn in range(MOVES):
        if not (offer := next_offer(page, turn)):
            break
        page.wait_for_timeout(_THINKING_MS)
        times["preview"].append(tap(page, f'[data-move="{offer["move"]}"]:not([inert])'))
        if offer["move"] != "pass":
            times["confirm"].append(tap(page, "[data-part=confirm]"))
    devices.close()
    taps = " | ".join(map(summary, times.values()))
    kilobytes = round(sum(loaded.values()) / 1000)
    return f"| {seats} | {language} | {kilobytes} | {len(loaded)} | {taps} |"


def main() -> None:
    first_tap = f"First tap: median ms, worst ms, share within {TARGET_MS} ms"
    print(f"| Seats | Language | First load, KB | Files | {first_tap} | Confirming tap |")
    print("|---" * 6 + "|")
    with Server() as server, sync_playwright() as playwright:
        devices = Devices(launch(playwright), server)
        for seats, language in ((2, "en"), (7, "zh")):
            print(measure(devices, seats, language), flush=True)
        print(measure_bare_button(devices))


if __name__ == "__main__":
    main()
