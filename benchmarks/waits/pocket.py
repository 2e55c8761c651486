"""The pocket edition in Chromium, from a file server on the same computer. It is built first."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Page

from benchmarks.pocket import PLAY_BUTTON, TIME_REVIEW, time_until
from benchmarks.waits import taps
from benchmarks.waits.bench import SEATS, Bench, Timing, Timings
from tests.browser.devices import FAST, PHONE, UNHURRIED
from tests.pocket.api import call
from tests.pocket.host import Host


def _host(bench: Bench) -> Host:
    bench.python("-m", "scripts.pocket_edition", bench.folder / "edition")
    return bench.stack.enter_context(Host(bench.folder / "edition"))


@contextmanager
def _new_phone(bench: Bench) -> Iterator[Page]:
    with closing(bench.browser().new_context(viewport={"width": PHONE[0], "height": PHONE[1]})) as context:
        context.add_init_script(UNHURRIED)
        yield context.new_page()


def _running(bench: Bench) -> Page:
    """A phone on which Python has started, and has reviewed a game."""
    url, page = bench.once(_host).url, bench.stack.enter_context(_new_phone(bench))
    page.goto(f"{url}#/rules")
    page.evaluate(TIME_REVIEW, _uploaded(bench, page, 2))
    page.evaluate("(settings) => architects['kit/settings.js'].changeSettings(settings)", FAST)
    return page


def _uploaded(bench: Bench, page: Page, seats: int) -> str:
    """The route of a new game's review."""
    return f"/games/{call(page, '/replays', bench.record(seats))['id']}/review"


def starts(bench: Bench) -> Timings:
    """All in one turn, since the edition would go on loading during another checkout's."""
    url = bench.once(_host).url
    with _new_phone(bench) as page:
        loading = Timing("Loading the home page", "", time_until(page, url, PLAY_BUTTON) / 1000)
        first = taps.tap(page, "A first start", "until a game", PLAY_BUTTON, taps.CHOOSING)
        table = page.url
        page.wait_for_timeout(8000)  # For the snapshot to be stored.
        page.goto("about:blank")
        later = Timing("A later start", "until a game", time_until(page, table, taps.CHOOSING) / 1000)
    yield from (loading, first, later)


def reviews(bench: Bench) -> Timings:
    """The request alone. `studying` times the screen, which also needs the game's replay."""
    page = bench.once(_running)
    for seats in SEATS * 3:
        route = _uploaded(bench, page, seats)
        for wait in ("A review's request", "A stored review's request"):
            yield Timing(wait, f"{seats} seats", page.evaluate(TIME_REVIEW, route) / 1000)


def home(bench: Bench) -> Timings:
    yield from taps.destinations(bench.once(_running), taps.DESTINATIONS)


def playing(bench: Bench) -> Timings:
    yield from taps.playing(bench.once(_running))


def studying(bench: Bench) -> Timings:
    yield from taps.studying(bench, bench.once(_running))


STORIES = [starts, reviews, home, playing, studying]
