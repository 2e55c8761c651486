"""Drives a tab of Chromium without adding to its memory.

Playwright turns on the developer tools, which keep every response and script in the tab's own process.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from websockets.sync.client import ClientConnection, connect

from tests.browser.devices import PHONE


class BareTab:
    """Its `goto` and `evaluate` are like those of Playwright's page."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._session: dict[str, str] = {}
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **target)
        screen = {"width": PHONE[0], "height": PHONE[1], "deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", **screen)

    def send(self, method: str, **params: object) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params, **self._session}))
        while "id" not in (answer := json.loads(self._socket.recv(timeout=120))):
            pass
        if "error" in answer or "exceptionDetails" in answer["result"]:
            raise RuntimeError(f"{method}: {answer}")
        return answer["result"]

    def goto(self, url: str) -> None:
        self.send("Page.navigate", url=url)
        self.evaluate("new Promise((done) => document.readyState === 'complete' ? done() : (onload = done))")

    def evaluate(self, code: str, argument: object = None) -> Any:
        call = f"((it) => typeof it === 'function' ? it({json.dumps(argument)}) : it)({code})"
        answer = self.send("Runtime.evaluate", expression=call, awaitPromise=True, returnByValue=True)
        return answer["result"].get("value")


@contextmanager
def bare_tab(browser_address: str) -> Iterator[BareTab]:
    with connect(browser_address, proxy=None) as socket:
        yield BareTab(socket)
