"""Devices that run the system's WebKit or Firefox, which Playwright cannot drive, in place of Chromium."""

import json

from tests.browser.devices import DESKTOP, FAST, Devices
from tests.browser.engines.firefox import Firefox
from tests.browser.engines.page import Page
from tests.browser.engines.webkit import WebKit

ENGINES = {"webkit": WebKit, "firefox": Firefox}

_STORE = """(items) => {
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, items);
}"""


class EngineDevices(Devices):
    """A closed device's window serves the next one, since opening a window takes seconds."""

    def __init__(self, browser, server):
        super().__init__(browser, server)
        self._idle = []

    def open(self, path="/", size=DESKTOP, language="en", server=None, tokens=None, settings=None, **_):
        """As in Chromium, but with a mouse at any size, and always with reduced motion."""
        window = self._idle.pop() if self._idle else self.browser.new_window()
        self._contexts.append(window)
        page = Page(window, (server or self.server).url)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto("/favicon.ico")  # Storage can be written only from an address of its own origin.
        stored = {
            "settings": FAST | {"language": language} | (settings or {}),
            "tokens": list((tokens or {}).items()),
        }
        page.evaluate(_STORE, {f"architects.{key}": json.dumps(value) for key, value in stored.items()})
        window.take_errors()
        page.goto(path)
        return page

    def close(self):
        while self._contexts:
            window = self._contexts.pop()
            self._logged += window.take_errors()
            window.navigate("about:blank")
            self._idle.append(window)
