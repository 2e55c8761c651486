"""WebKitGTK, which has the engine of Safari and of every iPhone's browser, driven through WebDriver."""

import io
import os
import select
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, suppress

import httpx
from PIL import ImageGrab

from tests.support.waiting import PATIENCE, free_port, wait_until

_XVFB = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-extension", "GLX"]
_GTK_FILES = {
    "settings.ini": "[Settings]\ngtk-enable-animations=false\n",  # That is, reduced motion.
    "gtk.css": "* { min-width: 0; padding: 0; margin: 0; }",  # Or the toolbar is wider than a phone.
}
_CAPABILITIES = {"alwaysMatch": {"timeouts": {"script": 2000 * PATIENCE}}}


class WebKit(ExitStack):
    @staticmethod
    def is_installed():
        return all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        (folder / "gtk-3.0").mkdir()
        for name, text in _GTK_FILES.items():
            (folder / "gtk-3.0" / name).write_text(text, encoding="utf-8")

    def new_window(self):
        """A whole browser, for storage of its own, alone on a virtual screen."""
        screen = self._start(_XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert select.select([screen.stdout], [], [], PATIENCE)[0], "Xvfb has not started"
        display, port = f":{screen.stdout.readline().strip()}", free_port()
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # The cheaper way, with no graphics card.
            "JSC_useOMGJIT": "0",  # Optimising Python's WebAssembly costs more than it saves.
            **{f"XDG_{kind}_HOME": str(self._folder) for kind in ("CONFIG", "CACHE", "DATA")},
        }
        self._start(["WebKitWebDriver", f"--port={port}"], env=environment)
        driver = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=3 * PATIENCE, trust_env=False)
        return Window(self.enter_context(driver), display)

    def _start(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, start_new_session=True, **options))
        self.callback(_end, process)
        return process


def _end(process):
    """With its children. SIGTERM lets Xvfb remove its socket, but a process that hangs would ignore it."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        os.killpg(process.pid, signal.SIGKILL)


class Window:
    def __init__(self, driver, display):
        self._driver, self._display = driver, display
        wait_until(self._is_listening, "WebKit's driver")
        self._session = "/session"
        self._session += "/" + self._post("", capabilities=_CAPABILITIES)["sessionId"]
        self._toolbar = self.call("() => outerHeight - innerHeight", "")

    def navigate(self, url):
        self._post("/url", url=url)

    def reload(self):
        self._post("/refresh")

    def replace_tab(self):
        """Opens a new tab, and closes the one that was open."""
        new = self._post("/window/new", type="tab")["handle"]
        self._driver.delete(f"{self._session}/window").raise_for_status()
        self._post("/window", handle=new)

    def call(self, function, text):
        return self._post("/execute/sync", script=f"return ({function})(...arguments)", args=[text])

    def perform(self, source):
        self._post("/actions", actions=[source])

    def resize(self, width, height):
        self._post("/window/rect", width=width, height=height + self._toolbar)

    def screenshot(self):
        """Of the virtual screen, since the driver's own command hangs."""
        time.sleep(0.5)  # Nothing says when the window has been painted.
        box = (0, self._toolbar, *self.call("() => [outerWidth, outerHeight]", ""))
        ImageGrab.grab(box, xdisplay=self._display).save(picture := io.BytesIO(), "png")
        return picture.getvalue()

    def _is_listening(self):
        with suppress(httpx.ConnectError):
            return self._driver.get("/status").is_success

    def _post(self, path, **body):
        response = self._driver.post(self._session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]
