"""Firefox, driven through WebDriver BiDi, which it speaks itself."""

import base64
import json
import re
import shutil
import subprocess
from contextlib import ExitStack
from functools import cached_property

from websockets.sync.client import connect

from tests.support.waiting import PATIENCE, wait_until

_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "network.dns.disabled": True,  # It calls no host but ours.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    "layout.frame_rate": 20,
    "javascript.options.wasm_optimizingjit": False,  # For Python's WebAssembly it costs more than it saves.
}


def _program():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _exchange(socket, method, params):
    socket.send(json.dumps({"id": 0, "method": method, "params": params}))
    answer = json.loads(socket.recv(3 * PATIENCE))
    assert answer["type"] == "success", answer
    return answer["result"]


class Firefox(ExitStack):
    @staticmethod
    def is_installed():
        return _program() is not None

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._first_window_is_free = True

    def new_window(self):
        if self._first_window_is_free:
            self._first_window_is_free = False
            return Window(self, self.send("browsingContext.getTree")["contexts"][0]["context"])
        user = self.send("browser.createUserContext")["userContext"]
        return Window(self, self.send("browsingContext.create", type="window", userContext=user)["context"])

    def send(self, method, **params):
        return _exchange(self._socket, method, params)

    @cached_property
    def _socket(self):
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in _PREFERENCES.items()]
        (self._folder / "user.js").write_text("".join(lines), encoding="utf-8")
        log = self._folder / "output.txt"
        options = ["--headless", "--no-remote", "--profile", self._folder, "--remote-debugging-port", "0"]
        with log.open("wb") as output:
            process = self.enter_context(
                subprocess.Popen([_program(), *options], stdout=output, stderr=output)
            )
        self.callback(process.kill)
        found = wait_until(lambda: re.search(rb"listening on (ws://\S+)\n", log.read_bytes()), "Firefox")
        address = f"{found[1].decode()}/session"
        socket = self.enter_context(connect(address, max_size=None, proxy=None, ping_interval=None))
        _exchange(socket, "session.new", {"capabilities": {}})
        return socket


class Window:
    def __init__(self, firefox, context):
        self._firefox, self._context = firefox, context

    def navigate(self, url):
        self._send("browsingContext.navigate", url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", wait="complete")

    def replace_tab(self):
        """Opens a new tab, and closes the one that was open."""
        new = self._firefox.send("browsingContext.create", type="tab", referenceContext=self._context)
        self._send("browsingContext.close")
        self._context = new["context"]

    def call(self, function, text):
        answer = self._firefox.send(
            "script.callFunction",
            functionDeclaration=function,
            arguments=[{"type": "string", "value": text}],
            target={"context": self._context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]["value"]

    def perform(self, source):
        self._send("input.performActions", actions=[source])

    def resize(self, width, height):
        self._send("browsingContext.setViewport", viewport={"width": width, "height": height})

    def screenshot(self):
        return base64.b64decode(self._send("browsingContext.captureScreenshot")["data"])

    def _send(self, method, **params):
        return self._firefox.send(method, context=self._context, **params)
