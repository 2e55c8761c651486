"""Phones and laptops, each a browser context of its own."""

import json
import re
import shutil

from playwright.sync_api import expect

PHONE = (390, 640)
SMALL_PHONE = (320, 568)
DESKTOP = (1366, 768)
HOST_NAME = "club.test"  # Leads to loopback, but is no secure context: like a LAN address.
PATIENCE_MS = 60_000
FAST = {"pace": "instant", "sound": False}

# A test taps faster than any hand. This makes each press seem a second after the last, and so no double tap.
UNHURRIED = """{
  let presses = 0;
  for (const type of ["pointerdown", "keydown"]) {
    const value = () => ({ value: 1000 * ++presses });
    addEventListener(type, (event) => Object.defineProperty(event, "timeStamp", value()), true);
  }
  const delay = (event) => Object.defineProperty(event, "timeStamp", { value: 1000 * presses });
  addEventListener("click", delay, true);
}"""

expect.set_options(timeout=PATIENCE_MS)


def find_chromium(playwright):
    """The one on PATH, or else Playwright's own. The headless shell takes half the processor time."""
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        playwright.chromium.executable_path,
    )
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    options = [f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1", "--no-proxy-server"]
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=options)


def resize(page, size):
    """Returns once the page has been drawn at that size."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def visit(page, path):
    """Goes to another screen as a link would, which is much cheaper than loading the page again."""
    page.evaluate(
        """async (path) => (await architects["shell/loader.js"].load("shell/router.js")).go(path)""", path
    )


class Devices:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self._logged = []
        self._expected = []
        self._contexts = []

    def open(self, path="/", size=DESKTOP, language="en", secure=True, server=None, tokens=None, **options):
        """A new device on a page.

        It has a touch screen if it is narrow, and plays at once and in silence unless `settings` say
        otherwise. `tokens` maps table ids to the tokens that it holds. Its taps count as double
        taps only with `double_taps=True`. Other options are Playwright's.
        """
        double_taps = options.pop("double_taps", False)
        stored = {"settings": FAST | options.pop("settings", {}), "tokens": list((tokens or {}).items())}
        origin = f"http://{'127.0.0.1' if secure else HOST_NAME}:{(server or self.server).port}"
        items = [{"name": f"architects.{key}", "value": json.dumps(value)} for key, value in stored.items()]
        defaults = {
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": min(size) < 600,
            "locale": {"en": "en-GB", "zh": "zh-CN"}.get(language, language),
            "base_url": origin,
            "storage_state": {"cookies": [], "origins": [{"origin": origin, "localStorage": items}]},
        }
        context = self.browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        if not double_taps:
            context.add_init_script(UNHURRIED)
        self._contexts.append(context)
        context.on("weberror", lambda failure: self._logged.append(str(failure.error.stack)))
        context.on("console", self._note)
        page = context.new_page()
        page.goto(path)
        return page

    def expect_error(self, pattern):
        """Chromium itself logs a refused request ("status of 400") and a dead socket ("WebSocket")."""
        self._expected.append(re.compile(pattern))

    @property
    def errors(self):
        return [text for text in self._logged if not any(known.search(text) for known in self._expected)]

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _note(self, message):
        if message.type == "error":
            self._logged.append(f"{message.text} ({message.location['url']})")
