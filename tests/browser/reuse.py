"""Devices that are wiped and handed to the next test, since a new one costs as much as two page loads."""

import json

from tests.browser.devices import BLANK, STORE, Devices

_KINDS = ("base_url", "has_touch", "locale")  # Fixed when a context is made.
_REUSABLE = {*_KINDS, "viewport", "reduced_motion"}


class ReusedDevices(Devices):
    """A device with unusual options is new, and so is one with `first_visit=True`, whose cache is empty.

    Nothing moves, since each frame is costly, unless a test sets a pace, `double_taps` or `reduced_motion`.
    `idle` has a list of blank tabs for each kind of device. Each keeps alive a process that has run the page.
    """

    def __init__(self, browser, server, idle):
        super().__init__(browser, server, painted=False)
        self._idle, self._borrowed = idle, []

    def _new_page(self, storage, double_taps, options):
        is_timed = double_taps or json.loads(storage["architects.settings"])["pace"] != "instant"
        options = {"reduced_motion": "no-preference" if is_timed else "reduce"} | options
        first_visit = options.pop("first_visit", False)
        shared_server = options["base_url"] == self.server.url
        if first_visit or double_taps or not shared_server or options.keys() - _REUSABLE:
            return super()._new_page(storage, double_taps, options)
        kind = tuple(options[name] for name in _KINDS)
        if self._idle[kind]:
            blank = self._idle[kind].pop()
        else:
            blank = self._new_context(double_taps, options | {"reduced_motion": "reduce"}).new_page()
            blank.goto(BLANK)
        self._borrowed.append((kind, blank))
        blank.evaluate(STORE, storage)
        self._listen(blank.context.on)
        page = blank.context.new_page()
        if page.viewport_size != options["viewport"]:
            page.set_viewport_size(options["viewport"])
        page.emulate_media(reduced_motion=options["reduced_motion"])
        return page

    def close(self):
        super().close()
        while self._borrowed:
            kind, blank = self._borrowed.pop()
            context = blank.context
            for page in context.pages[1:]:
                page.close()
            self._listen(context.remove_listener)
            context.set_offline(False)
            if blank.evaluate("String(Date.now).includes('[native code]')"):
                self._idle[kind].append(blank)
            else:  # Playwright's fake clock cannot be taken out again.
                context.close()
