"""The served page in Chromium, on a new phone with an empty cache and 100 ms added to every request."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Page

from benchmarks.page import LATENCY
from benchmarks.pocket import PLAY_BUTTON, time_until
from benchmarks.waits import taps
from benchmarks.waits.bench import Bench, Timing, Timings
from benchmarks.waits.taps import tap
from tests.browser.daily_screens import finish_deal
from tests.browser.devices import PHONE, Devices, visit
from tests.support.club import ClubDevice
from tests.support.player_device import PlayerDevice

_SERVED_ONLY = {
    "together": '[data-key="lobby.start"]',
    "slow": "dialog[open]:not([data-sheet^=menu-])",
    "join": "#screen:not(:has([data-entry])) form",
    "club": ".club-panel",
    "computer": "[data-part=backups]",
}


@contextmanager
def _phone(bench: Bench, path: str, player: PlayerDevice | None = None) -> Iterator[Page]:
    with closing(Devices(bench.browser(), bench.server)) as devices:
        page = devices.open(path, size=PHONE, player=player)
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", LATENCY)
        yield page


def home(bench: Bench) -> Timings:
    with _phone(bench, "about:blank") as page:
        yield Timing("Loading the home page", "", time_until(page, "/", PLAY_BUTTON) / 1000)
        yield tap(page, "A first game", "", PLAY_BUTTON, taps.CHOOSING)
        yield from taps.destinations(page, taps.DESTINATIONS | _SERVED_ONLY)


def playing(bench: Bench) -> Timings:
    with _phone(bench, "/") as page:
        yield from taps.playing(page)


def studying(bench: Bench) -> Timings:
    with _phone(bench, "/") as page:
        yield from taps.studying(bench, page)


def sharing(bench: Bench) -> Timings:
    mei = PlayerDevice.new(bench.server, "Mei")
    with _phone(bench, f"/deal/{finish_deal(mei)}", mei) as page:
        page.wait_for_selector("[data-key=level-10]")
        yield tap(page, "Sharing a result", "", '[data-key="deal.share"]', ".deal-message")
        yield tap(page, "Its picture", "", '[data-key="deal.share.picture"]', "dialog img")


def clubs(bench: Bench) -> Timings:
    for people in (20, 200):
        size, names = f"{people} people", [f"Member {number}" for number in range(people)]
        organiser = ClubDevice.found(bench.server).open_evening(names, rounds=3)
        organiser.play_round(lambda _: bench.dice.randint(25, 65))
        with _phone(bench, "/", PlayerDevice.adopting(organiser)) as page:
            page.click("[data-entry=clubs]")
            yield tap(page, "A club's ladder", size, "[data-key=my_club]", ".ladder")
            visit(page, f"/evening/{organiser.evening}?tab=console")
            yield tap(
                page, "Pairing a round", size, '[data-key="console.pair"]', '[data-key="console.start"]'
            )


STORIES = [home, playing, studying, sharing, clubs]
