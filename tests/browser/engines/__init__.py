"""Devices that run the system's WebKit or Firefox, which Playwright cannot drive, in place of Chromium."""

from tests.browser.devices import BLANK, DESKTOP, STORE, UNPAINTED, Devices, storage_with
from tests.browser.engines.firefox import Firefox
from tests.browser.engines.page import Page
from tests.browser.engines.webkit import WebKit

ENGINES = {"webkit": WebKit, "firefox": Firefox}


class EngineDevices(Devices):
    """A closed device's window serves the next one, since opening a window takes seconds."""

    def __init__(self, browser, server, painted=True):
        super().__init__(browser, server, painted)
        self._idle = []

    def open(
        self, path="/", size=DESKTOP, language="en", server=None, tokens=None, settings=None, player=None, **_
    ):
        """As in Chromium, but with a mouse at any size, and always with reduced motion."""
        window = self._idle.pop() if self._idle else self.browser.new_window()
        page = Page(window, (server or self.server).url, self._logged)
        self._contexts.append(page)
        if page.evaluate("location.href") != (server or self.server).url + BLANK:
            page.goto(BLANK)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.evaluate(STORE, storage_with({"language": language} | (settings or {}), tokens, player))
        page.goto(path)
        if not self._painted:
            page.evaluate(f"() => {UNPAINTED}")
        return page

    def close(self):
        while self._contexts:
            page = self._contexts.pop()
            page.goto(BLANK)
            self._idle.append(page.window)
