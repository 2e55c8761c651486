"""The pocket edition's size, starts, speed and memory, in Chromium: python -m benchmarks.pocket

Home page: from the navigation until its Play button is there, with an empty cache and 100 ms added to every
request, in turns with a server's. Starts: from the navigation in a newly started browser, until the board
asks for a move, or until stock Pyodide has run `1` in a worker. A move: from sending it until it is
acknowledged, and so stored. Memory: the anonymous pages of the tab's process, page and worker together,
which Chromium calls its footprint. That leaves out the browser's code, and what it shares with its other
processes. The edition's largest block is Python's whole memory.
"""

import argparse
import gzip
import json
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import BrowserType, Page, sync_playwright

from architects import Game
from benchmarks.bare_tab import bare_tab
from benchmarks.page import LATENCY
from scripts.pocket_edition.build import build
from scripts.pocket_edition.runtime.sources import pyodide_folder
from tests.browser.devices import FAST, launch
from tests.pocket.api import call, play_out, start_game
from tests.pocket.host import Host
from tests.pocket.kills import play_with_kills
from tests.pocket.own_browser import own_browser, own_process
from tests.support.server import Server

PLAY_BUTTON = "[data-key=play]"
_ASKING = "architects-board[data-state=choosing]"
_NOTE_WHEN = """((selector) => {
  const look = () => document.querySelector(selector) && (window[selector] ??= performance.now());
  new MutationObserver(look).observe(document, { childList: true, subtree: true, attributes: true });
})(%s)"""
_BARE_PAGE = """<body><script>
  new Worker("bare.js", { type: "module" }).onmessage = () => (document.body.id = "ready");
</script>"""
_BARE_WORKER = (
    'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'
)

# Gives each move's milliseconds. With a review's route, it moves only for as long as that review runs.
_TIME_MOVES = """async (route) => {
  let isReviewing = true;
  const { send } = architects["kit/server/api.js"];
  if (route) send(route).then((answer) => answer.text()).then(() => (isReviewing = false));
  const times = [];
  while (isReviewing && (await seat.untilAsked())) {
    if (route) await new Promise((done) => setTimeout(done, 50 + 50 * Math.random()));
    const start = performance.now();
    await seat.move();
    times.push(performance.now() - start);
  }
  return times;
}"""
TIME_REVIEW = """async (route) => {
  const start = performance.now();
  await (await architects["kit/server/api.js"].send(route)).text();
  return performance.now() - start;
}"""


def time_until(page: Page, url: str, selector: str) -> float:
    """The page notes the time itself, since the driver's polling would add to it."""
    page.add_init_script(_NOTE_WHEN % json.dumps(selector))
    page.goto(url, wait_until="commit")
    return time_of(page, selector)


def time_of(page: Page, selector: str) -> float:
    noted = page.wait_for_function(
        "(selector) => window[selector]", arg=selector, polling=250, timeout=120_000
    )
    return noted.json_value()


def compare(name: str, ours: list[float], other: str, theirs: list[float]) -> None:
    ratio = median(ours) / median(theirs)
    print(f"{name}: {median(ours):.0f} ms, {ratio:.2f} times {other} {median(theirs):.0f} ms")


def measure_size(edition: Path) -> None:
    files = [path.read_bytes() for path in edition.rglob("*") if path.is_file()]
    gzipped = sum(min(len(body), len(gzip.compress(body))) for body in files)
    print(
        f"Download: {gzipped / 1e6:.2f} MB from a host that gzips, {sum(map(len, files)) / 1e6:.2f} MB if not"
    )


def measure_home(browser_for, url: str, loads: int) -> None:
    times: dict[str, list[float]] = {}
    with Server() as server, browser_for() as browser:
        for address in (url, server.url) * loads:
            with browser.new_context() as context:
                page = context.new_page()
                session = context.new_cdp_session(page)
                session.send("Network.enable")
                session.send("Network.emulateNetworkConditions", LATENCY)
                times.setdefault(address, []).append(time_until(page, address, PLAY_BUTTON))
        compare("Home page", times[url], "the served one's", times[server.url])


def measure_starts(chromium: BrowserType, url: str, scratch: Path, loads: int) -> None:
    bare = shutil.copytree(pyodide_folder(), scratch / "bare")
    (bare / "index.html").write_text(_BARE_PAGE)
    (bare / "bare.js").write_text(_BARE_WORKER)
    ours, theirs = [], []
    with Host(bare) as stock:
        with own_browser(chromium, scratch / "profile") as browser:
            page = browser.page
            time_until(page, stock.url, "#ready")
            time_until(page, url, PLAY_BUTTON)
            page.evaluate(_NOTE_WHEN % json.dumps(_ASKING))
            page.click(PLAY_BUTTON)
            first = time_of(page, _ASKING)
            print(f"First start, with the download from this computer: {first:.0f} ms")
            table = page.url
            page.wait_for_timeout(8000)  # For the snapshot and localStorage to reach the disk.
        for _ in range(loads):
            for times, address, selector in (
                (ours, table, _ASKING),
                (theirs, stock.url, "#ready"),
            ):
                with own_browser(chromium, scratch / "profile") as browser:
                    browser.page.wait_for_timeout(1000)  # The browser's own start is not ours.
                    times.append(time_until(browser.page, address, selector))
    compare("Later start", ours, "bare Pyodide's", theirs)


def review_route(page: Page, seats: int, seed: int) -> str:
    game = Game(players=seats, seed=seed)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    return f"/games/{call(page, '/replays', game.record())['id']}/review"


def measure_speed(page: Page) -> None:
    for name, is_reviewing in (("A move", False), ("A move during a review", True)):
        times = []
        for seed in range(3):
            start_game(page, "easy")
            route = review_route(page, 7, seed) if is_reviewing else None
            times += page.evaluate(_TIME_MOVES, route)
            # Each finished game is reviewed in the background. This waits for the reviews.
            for each in filter(None, [route, f"/games/{play_out(page)}/review"]):
                page.evaluate(TIME_REVIEW, each)
        print(f"{name}: {median(times):.0f} ms, 95% within {quantiles(times, n=20)[-1]:.0f} ms")
    for seats in (2, 7):
        times = [page.evaluate(TIME_REVIEW, review_route(page, seats, seed)) for seed in (3, 4, 5)]
        print(f"A review at {seats} seats: {median(times):.0f} ms")


def memory(chromium: BrowserType, url: str, profile: Path, games: int) -> str:
    """Each game has two to four seats, is on the screen, and is then reviewed."""
    with own_process(chromium, profile) as browser, bare_tab(browser.address) as page:

        def blocks() -> list[int]:
            tabs = [
                each for each in browser.process.children(True) if "=renderer" in " ".join(each.cmdline())
            ]
            tab = max(tabs, key=lambda each: each.memory_info().rss)
            return [block.anonymous + block.swap for block in tab.memory_maps(grouped=False)]

        used = []
        page.goto(url)
        page.evaluate("(settings) => architects['kit/settings.js'].changeSettings(settings)", FAST)
        for number in range(games):
            table = start_game(page, *["level-10"] * (1 + number % 3))
            page.evaluate("(path) => void architects['ui/router.js'].go(path)", f"/t/{table}")
            page.evaluate(TIME_REVIEW, f"/games/{play_out(page)}/review")
            used.append(sum(blocks()) // 10**6)
        # A computer with memory to spare lets garbage lie. A phone that is short of it tells the browser.
        page.send("Memory.simulatePressureNotification", level="critical")
        page.send("HeapProfiler.collectGarbage")
        time.sleep(3)
        left, nodes = blocks(), page.send("Memory.getDOMCounters")["nodes"]
        return (
            f"{used} MB after each game; {sum(left) // 10**6} MB once memory is short; "
            f"largest block {max(left) // 10**6} MB; {nodes} DOM nodes"
        )


def main() -> None:
    parts = ["size", "home", "starts", "memory", "speed", "kills"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--loads", type=int, default=5)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--kills", type=int, default=50)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, sync_playwright() as playwright:
        scratch, chromium = Path(folder), playwright.chromium
        (edition := scratch / "edition").mkdir()
        build(edition)
        with Host(edition) as host:
            if "size" in options.only:
                measure_size(edition)
            if "home" in options.only:
                measure_home(lambda: launch(playwright), host.url, options.loads)
            if "starts" in options.only:
                measure_starts(chromium, host.url, scratch, options.loads)
            if "memory" in options.only:
                print(
                    "Memory of the edition's tab:",
                    memory(chromium, host.url, scratch / "a", options.games),
                )
                with Server() as server:
                    print(
                        "Of a served page's tab:", memory(chromium, server.url, scratch / "b", options.games)
                    )
            if "speed" in options.only:
                with own_browser(chromium, scratch / "speed") as browser:
                    browser.page.goto(f"{host.url}#/rules")
                    measure_speed(browser.page)
            if "kills" in options.only:
                in_play = play_with_kills(chromium, host.url, scratch / "killed", options.kills)
                print(f"{options.kills} kills, {in_play} of them during a game: nothing shown was lost")


if __name__ == "__main__":
    main()
