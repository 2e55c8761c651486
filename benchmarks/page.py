"""How soon a table is playable, its first load, and how soon a tap shows: python -m benchmarks.page [PATH]

With a PATH it measures another checkout in turns with this one, and gives the ratios.

Playable: from the start of the navigation until the board asks for a move, with an empty cache and 100 ms
added to every request. A tap: the browser's own Event Timing, from the touch until the next frame is painted,
with the CPU slowed four times; it reports nothing under 16 ms, so quicker taps count as 16. A bare button is
tapped between the moves, to show what the machine itself adds.
"""

import argparse
from collections import defaultdict
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.checkouts import Checkout, add_other_checkout
from tests.browser import checks
from tests.browser.devices import PHONE, Devices, launch
from tests.browser.playing import next_offer
from tests.support.client import open_table
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

TABLES = ((2, "en"), (7, "zh"))
LATENCY = {"offline": False, "latency": 100, "downloadThroughput": -1, "uploadThroughput": -1}
_THINKING_MS = 500  # Nobody taps in the very frame that shows them the cards.
_LEAST_MS = 16
_PLAYABLE = """() =>
  document.querySelector("architects-board")?.dataset.state === "choosing" && performance.now()"""
_WATCH = f"""() => {{
  window.slowest = 0;
  const note = (list) => list.getEntries().forEach((each) => {{
    if (each.interactionId) slowest = Math.max(slowest, each.duration);
  }});
  new PerformanceObserver(note).observe({{ type: "event", durationThreshold: {_LEAST_MS} }});
}}"""

Samples = dict[str, list[float]]


def open_game(devices: Devices, server: Server, seats: int, language: str, latency: bool = False) -> Page:
    host = open_table(server, "Mei", *[{"bot": "normal"}] * (seats - 1), start=True)
    options = {"server": server, "player": PlayerDevice.adopting(host), "settings": {"pace": "fast"}}
    page = devices.open("about:blank", size=PHONE, language=language, double_taps=True, **options)
    if latency:
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", LATENCY)
    page.goto(f"/t/{host.table}", wait_until="commit")
    return page


def measure_load(page: Page, samples: Samples) -> None:
    samples["Playable, ms"].append(page.wait_for_function(_PLAYABLE, polling=10).json_value())
    loaded = checks.loaded(page)
    samples["First load, KB"].append(sum(loaded.values()) / 1000)
    samples["Requests"].append(len(loaded))
    page.context.close()


def tap(page: Page, selector: str) -> float:
    """A plain touch. A locator's tap runs Playwright's scripts in the page, which would be timed too."""
    box = page.locator(selector).first.bounding_box()
    assert box
    # Only for the tap: a slowed page keeps a core busy even at rest, which would slow the others further.
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate("slowest = 0")
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(500)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return max(_LEAST_MS, page.evaluate("slowest"))


def measure_move(page: Page, turn: int, samples: Samples) -> None:
    if not (offer := next_offer(page, turn)):
        return
    page.wait_for_timeout(_THINKING_MS)
    samples["First tap"].append(tap(page, f'[data-move="{offer["move"]}"]:not([inert])'))
    if offer["move"] != "pass":
        samples["Confirming tap"].append(tap(page, "[data-part=confirm]"))
    next_offer(page)  # So that the bots' moves are not drawn while another page is timed.


def measure(
    devices: Devices, servers: list[Server], seats: int, language: str, loads: int, moves: int
) -> list[dict[str, float]]:
    """The medians for each server."""
    results: list[Samples] = [defaultdict(list) for _ in servers]
    for _ in range(loads):
        for server, samples in zip(servers, results, strict=True):
            measure_load(open_game(devices, server, seats, language, latency=True), samples)
    pages = [open_game(devices, server, seats, language) for server in servers]
    button = devices.open("about:blank", size=PHONE, double_taps=True)
    button.set_content('<button onclick="this.textContent++">0</button>')
    for page in pages:
        next_offer(page)
    for page in (*pages, button):
        page.evaluate(_WATCH)
    bare = []
    for turn in range(moves):
        for page, samples in zip(pages, results, strict=True):
            measure_move(page, turn, samples)
        bare.append(tap(button, "button"))
    devices.close()
    return [
        dict(
            (f"{name} above a bare button's {median(bare):.0f}, ms", median(values) - median(bare))
            if name.endswith("tap")
            else (name, median(values))
            for name, values in samples.items()
        )
        for samples in results
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_other_checkout(parser, required=False)
    parser.add_argument("--loads", type=int, default=7)
    parser.add_argument("--moves", type=int, default=20)
    options = parser.parse_args()
    with ExitStack() as stack:
        servers = [stack.enter_context(Server())]
        if options.other:
            servers.append(stack.enter_context(Server(env=Checkout(options.other, options.cache).env)))
        devices = Devices(launch(stack.enter_context(sync_playwright())), servers[0])
        stack.callback(servers[-1].clients.close)  # While Playwright still runs.
        columns = ["Table", "Median", "This checkout", *(["The other", "Ratio"] if options.other else [])]
        print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
        for seats, language in TABLES:
            ours, *others = measure(devices, servers, seats, language, options.loads, options.moves)
            for name, value in ours.items():
                compared = "".join(
                    f" {other[name]:.0f} | {f'{value / other[name]:.2f}' if other[name] > 0 else ''} |"
                    for other in others
                )
                print(f"| {seats} seats, {language} | {name} | {value:.0f} |{compared}", flush=True)


if __name__ == "__main__":
    main()
