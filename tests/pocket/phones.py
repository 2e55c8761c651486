"""Phones that open the pocket edition, and what a player does there. The steps work in every engine."""

import json

from tests.browser.devices import FAST, HOST_NAME, PHONE, Devices, wait_for
from tests.browser.playing import press
from tests.pocket.host import BASE_PATH
from tests.pocket.quick_start import load_snapshot

SETTINGS_KEY = f"architects{BASE_PATH}.settings"


class Phones(Devices):
    """Chromium's. `requested` has every address that a page or a worker asked for.

    `snapshot()` gives the folder that `quick_start.save_snapshot` has filled.
    """

    def __init__(self, browser, host, snapshot):
        super().__init__(browser, host, painted=False)
        self._snapshot = snapshot
        self.requested = []

    def open(self, address="", size=PHONE, language="en", secure=True, script=None, **options):
        """A new phone at an address such as `#/rules`. `script` runs before each of its pages.

        It has downloaded nothing, but has Python's snapshot unless `first_start=True`.
        """
        first_start = options.pop("first_start", False)
        origin = f"http://{'127.0.0.1' if secure else HOST_NAME}:{self.server.port}"
        stored = [{"name": SETTINGS_KEY, "value": json.dumps(FAST)}]
        defaults = {
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": min(size) < 600,
            "locale": {"en": "en-GB", "zh": "zh-CN"}.get(language, language),
            "reduced_motion": "no-preference" if first_start else "reduce",  # Each frame is costly.
            "base_url": f"{origin}{BASE_PATH}/",
            "storage_state": {"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]},
        }
        context = self._new_context(False, defaults | options)
        self._contexts.append(context)
        self._listen(context.on)
        context.on("request", lambda request: self.requested.append(request.url))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        if not first_start:
            self.load_snapshot(page)
        page.goto(f"./{address}")
        return page

    def load_snapshot(self, page, site=BASE_PATH):
        load_snapshot(page, self._snapshot(), "./", site)


def new_tab(page, address=""):
    tab = page.context.new_page()
    tab.goto(f"./{address}")
    return tab


def tap(page, key):
    press(page, f'[data-key="{key}"]')


def wait_until_stored(page):
    """Waits on the home page until it says that the game works in flight mode."""
    wait_for(page, "() => document.querySelector('.pocket-panel[data-offline=ready]') !== null")


def shown_view(page):
    """The game as the board shows it, once the player is asked."""
    wait_for(page, "() => document.querySelector('architects-board')?.dataset.state === 'choosing'")
    return page.evaluate("document.querySelector('architects-board').scene.view")
