"""Taps on a phone-sized page, in either edition, each timed until the frame that shows its result."""

from playwright.sync_api import Page

from benchmarks.waits.bench import SEATS, Bench, Timing, Timings
from tests.browser.devices import visit
from tests.browser.home_menus import MENUS
from tests.browser.playing import next_offer, press
from tests.pocket.api import call, start_game

CHOOSING = "architects-board[data-state=choosing]"
_SHEET = "dialog[open]:not([data-sheet^=menu-])"
# The home page's destinations, each with what it shows once it is ready.
DESTINATIONS = {
    "setup": _SHEET,
    "family": _SHEET,
    "opponents": ".stair",
    "deal": ".deal-lead",
    "guide": "[data-lesson]",
    "rules": "[data-page]",
    "teach": ".classroom-banner",
    "puzzles": ".puzzle-set",
    "challenges": ".challenge-wonders",
    "analysis": "#screen:not(:has([data-entry])) h1",
    "record": "#screen:not(:has([data-entry])) form",
    "score": ".pad-steps",
    "enter": ".wonder-buttons",
    "my_page": "#screen:not(:has([data-entry])) .panel",
    "my_games": "#screen:not(:has([data-entry])) .panel",
    "account": "#screen:not(:has([data-entry])) .panel",
}

# Looks at every frame from the next click on. Progress is a bar, a `progress` element or the spinner.
_WATCH = """(ready) => {
  const hasBar = (element) => {
    const { content, scale } = getComputedStyle(element, "::after");
    return content !== "none" && parseFloat(scale) !== 0;
  };
  const isSeen = (element) => element.checkVisibility({ opacityProperty: true });
  const showsProgress = () =>
    [...document.querySelectorAll("body, #screen")].some(hasBar) ||
    [...document.querySelectorAll("progress, .loading")].some(isSeen);
  window.tapTimes = new Promise((done, fail) => {
    setTimeout(() => fail(new Error(`no click led to ${ready}`)), 60_000);
    const follow = () => {
      const tapped = performance.now();
      let [silentSince, silence] = [tapped, 0];
      const look = () => {
        const now = performance.now();
        if (silentSince) silence = Math.max(silence, now - silentSince);
        if (document.querySelector(ready)) return done([now - tapped, silence]);
        silentSince = showsProgress() ? null : (silentSince ?? now);
        requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    };
    addEventListener("click", follow, { once: true, capture: true });
  });
}"""


def tap(page: Page, wait: str, size: str, control: str, ready: str) -> Timing:
    page.wait_for_selector(f"body:not(.waiting) :is({control})")  # An earlier wait's bar must not count.
    page.evaluate(_WATCH, ready)
    press(page, control)
    whole, silence = page.evaluate("tapTimes")
    return Timing(wait, size, whole / 1000, silence=silence / 1000)


def destinations(page: Page, wanted: dict[str, str]) -> Timings:
    for name, ready in wanted.items():
        visit(page, "/")
        (entry,) = (entry for entry, rows in MENUS.items() if name in rows)
        press(page, f"[data-entry={entry}], [data-entry={entry.replace('clubs', 'box')}]")
        yield tap(page, f"The home page's `{name}`", "", f"dialog[open] [data-key={name}]", ready)


def playing(page: Page) -> Timings:
    for seats in SEATS:
        size, table = f"{seats} seats", start_game(page, *["expert"] * (seats - 1))
        visit(page, "/")
        yield tap(page, "Carrying on a game", size, f'a[href$="/t/{table}"]', CHOOSING)
        yield tap(page, "A hint", size, "[data-key=hint]", "[data-part=hint]")
        move = f'[data-move="{next_offer(page)["move"]}"]'
        asked = page.get_attribute(".tabletop", "data-question")
        yield tap(page, "A move", size, move, f".tabletop:not([data-question='{asked}'])")
        call(page, f"/tables/{table}/commands", {"type": "close"})


def studying(bench: Bench, page: Page) -> Timings:
    for seats in SEATS:
        size, game = f"{seats} seats", call(page, "/replays", bench.record(seats))["id"]
        visit(page, "/rules")
        _add_link(page, f"/replay/{game}?at=20")
        yield tap(page, "A replay", size, "#link", ".replay-controls")
        yield tap(page, "The analysis board", size, "[data-key=analysis]", "[data-key=all-moves]")
        _add_link(page, f"/review/{game}")
        yield tap(page, "A review", size, "#link", ".review:not(.review-so-far)")
        yield tap(page, "A review's choice", size, ".grade-links a", ".assessment")
    visit(page, "/puzzles")
    yield tap(page, "A puzzle", "", "[data-key=set-battles]", '[data-key="puzzles.give_up"]')
    yield tap(page, "Its answer", "", '[data-key="puzzles.give_up"]', ".puzzle-onward small:not(:empty)")
    visit(page, "/challenges/babylon-1")
    yield tap(page, "A challenge", "", '[data-key="challenge.play"]', ".challenge-chips")


def _add_link(page: Page, path: str) -> None:
    """Stands for the many links that lead to a game: a finale's, a list's, a message's."""
    page.evaluate(
        """(path) => {
          const href = architects["kit/base-path.js"].hrefOf(path);
          const link = Object.assign(document.createElement("a"), { id: "link", href, text: "link" });
          link.style = "position: fixed; inset: 40%; z-index: 999";
          link.onclick = () => setTimeout(() => link.remove());
          document.body.append(link);
        }""",
        path,
    )
