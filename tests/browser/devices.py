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
LONG_PATIENCE_MS = 5 * PATIENCE_MS  # For a first start of the pocket edition, or a whole game in it.
FAST = {"pace": "instant", "sound": False}

# For tests, not benchmarks. A test's page is too short-lived to repay the optimising of its JavaScript, or of
# any but the hottest WebAssembly.
TEST_OPTION = "--js-flags=--no-maglev --no-turbofan --wasm-tiering-budget=1000000000"

# A test taps faster than any hand. This makes each press seem a second later, and so no double tap.
# It is a getter and no listener, since in WebKit and Firefox the page's own listeners come first.
UNHURRIED = """{
  let presses = 0;
  const stamps = new WeakMap();
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    get() {
      if (!stamps.has(this) && ["pointerdown", "keydown"].includes(this.type)) presses++;
      if (!stamps.has(this)) stamps.set(this, performance.now() + 1000 * presses);
      return stamps.get(this);
    },
  });
}"""

# With no graphics card, painting is half of a browser's work, and no test looks at pixels. Every box keeps
# its size and place, and takes clicks as before. `unpainted.disabled = true` brings the colours back.
UNPAINTED = """{
  const [shapes, colours] = [new CSSStyleSheet(), new CSSStyleSheet()];
  shapes.replaceSync("svg.art > * { display: none }");
  colours.replaceSync("html, ::backdrop { background: none !important } html, dialog { opacity: 0 }");
  document.adoptedStyleSheets = [shapes, colours];
  window.unpainted = colours;
}"""

# Ends the animations that move an element, such as a sheet's rise, so that it is measured where it will stay.
ARRIVE = """(element) => {
  for (const each of document.getAnimations()) {
    const ends = each instanceof CSSAnimation && each.effect.getComputedTiming().endTime < Infinity;
    if (ends && each.effect.target.contains(element)) each.finish();
  }
  return element;
}"""

BLANK = "/favicon.ico"  # It runs nothing, and reaches the page's storage.
STORE = """(items) => {
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, items);
}"""

_WAIT = """async (argument) => {
  const condition = CONDITION;
  for (const end = performance.now() + PATIENCE_MS; performance.now() < end; ) {
    const value = condition(argument);
    if (value) return value;
    await new Promise((again) => setTimeout(again, 20));
  }
  throw new Error(`waited in vain for ${condition} of ${JSON.stringify(argument)}`);
}""".replace("PATIENCE_MS", str(PATIENCE_MS))

_AWAIT = """(argument) => new Promise((resolve, reject) => {
  const work = WORK;
  const timer = setTimeout(() => reject(new Error(`waited in vain for ${work}`)), MILLISECONDS);
  Promise.resolve(work(argument)).then(resolve, reject).finally(() => clearTimeout(timer));
})"""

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


def launch(playwright, *more):
    options = [f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1", "--no-proxy-server", "--process-per-site"]
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=[*options, *more])


def wait_for(page, condition, argument=None):
    """A JavaScript function's first true value. It polls within the page, and so costs one round trip."""
    return page.evaluate(_WAIT.replace("CONDITION", condition), argument)


def awaited(page, function, argument=None, ms=PATIENCE_MS):
    """What a JavaScript function's promise gives, in a page or a worker. `evaluate` would wait for ever."""
    return page.evaluate(_AWAIT.replace("MILLISECONDS", str(ms)).replace("WORK", function), argument)


def keep_note(page, kind, value):
    """Saves the player's place in the guide, or their last plan."""
    notes = 'await architects["kit/loader.js"].load("shared/notes.js")'
    awaited(page, f"async ([kind, value]) => ({notes}).keepNote(kind, value)", [kind, value])


def await_frames(page):
    awaited(page, "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def resize(page, size):
    """Returns once the page has been drawn at that size."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    await_frames(page)


def _await_history(page):
    """A sheet that closes goes back in the history, which aborts or undoes a navigation begun meanwhile."""
    wait_for(page, "() => !history.state?.sheet || Boolean(document.querySelector('.sheet[open]'))")


def reload(page):
    _await_history(page)
    page.reload()


def leave(page):
    """Leaves the site, so that the page has no socket that would fail when the server stops."""
    _await_history(page)
    page.goto(BLANK)


def visit(page, path):
    """Goes to another screen as a link would, which is much cheaper than loading the page again."""
    router = 'await architects["kit/loader.js"].load("ui/router.js")'
    awaited(page, f"async (path) => ({router}).go(path)", path)


def storage_with(settings, tokens, player):
    """What a new device has in its localStorage."""
    stored = {"settings": FAST | settings, "tokens": list((tokens or {}).items()) or None}
    if player:
        stored["players"] = [{"player": player.player, "token": player.token, "name": player.name}]
    return {f"architects.{key}": json.dumps(value) for key, value in stored.items()}


class Devices:
    def __init__(self, browser, server, painted=True):
        self.browser, self.server = browser, server
        self._painted = painted
        self._logged = []
        self._expected = []
        self._contexts = []

    def open(self, path="/", size=DESKTOP, language="en", secure=True, server=None, tokens=None, **options):
        """A new device on a page.

        It has a touch screen if it is narrow, and plays at once and in silence unless `settings` say
        otherwise. `tokens` maps table ids to the tokens that an earlier release left on it, and `player` is a
        `PlayerDevice` that is signed in on it. Its taps count as double taps only with `double_taps=True`.
        Other options are Playwright's.
        """
        double_taps = options.pop("double_taps", False)
        storage = storage_with(options.pop("settings", {}), tokens, options.pop("player", None))
        origin = f"http://{'127.0.0.1' if secure else HOST_NAME}:{(server or self.server).port}"
        defaults = {
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": min(size) < 600,
            "locale": {"en": "en-GB", "zh": "zh-CN"}.get(language, language),
            "base_url": origin,
        }
        page = self._new_page(storage, double_taps, defaults | options)
        if server not in (
            None,
            self.server,
        ):  # A page that outlived it would log its last requests as failed.
            server.clients.callback(page.context.close)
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

    def _new_page(self, storage, double_taps, options):
        items = [{"name": name, "value": value} for name, value in storage.items()]
        state = {"cookies": [], "origins": [{"origin": options["base_url"], "localStorage": items}]}
        context = self._new_context(double_taps, {"storage_state": state} | options)
        self._contexts.append(context)
        self._listen(context.on)
        return context.new_page()

    def _new_context(self, double_taps, options):
        context = self.browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        if not double_taps:
            context.add_init_script(UNHURRIED)
        if not self._painted:
            context.add_init_script(UNPAINTED)
        return context

    def _listen(self, on):
        on("weberror", self._note_failure)
        on("console", self._note)

    def _note_failure(self, failure):
        self._logged.append(str(failure.error.stack))

    def _note(self, message):
        if message.type == "error":
            self._logged.append(f"{message.text} ({message.location['url']})")
