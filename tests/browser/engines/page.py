"""The part of Playwright's `Page` that the tour uses, over a window of either engine."""

import json
import re

from tests.browser.devices import UNHURRIED, wait_for

_KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c", "ArrowRight": "\ue014"}  # WebDriver's codes.

# WebKit's driver cannot read the console. What fails before this runs shows as a screen that never comes.
_LOG_ERRORS = """
window.loggedErrors = [];
console.error = (...parts) => loggedErrors.push(parts.join(" "));
addEventListener("error", (event) => console.error(event.message));
addEventListener("unhandledrejection", (event) => console.error(event.reason));
addEventListener("securitypolicyviolation", (event) => console.error("blocked:", event.blockedURI));
"""

_FIND = """[...document.querySelectorAll(query.selector)].filter((element) =>
  !query.text || [...element.childNodes].some((node) => node.data?.includes(query.text)))"""

_CENTRE = """(element) => {
  if (!element?.checkVisibility()) return null;
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const centre = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const hit = (element.closest("label") ?? element).contains(document.elementFromPoint(...centre));
  if (!hit) element.scrollIntoView({ block: "center", behavior: "instant" });
  return hit && !element.disabled ? centre : null;
}"""

_UNLOADED = re.compile(r"no such frame|destroyed before query")  # WebKit's words, and Firefox's.
_STATES = {"visible": "element?.checkVisibility()", "detached": "!element"}


class Locator:
    def __init__(self, page, selector, text="", index=0):
        self._page = page
        self._query = {"selector": selector, "text": text, "index": index}

    @property
    def first(self):
        return self.nth(0)

    def nth(self, index):
        return Locator(self._page, **self._query | {"index": index})

    def count(self):
        return self._page.evaluate(f"(query) => {_FIND}.length", self._query)

    def wait_for(self, state="visible"):
        self._wait(f"(element) => {_STATES[state]}")

    def evaluate(self, function):
        return self._wait(f"(element) => element && [({function})(element)]")[0]

    def inner_text(self):
        return self.evaluate("(element) => element.innerText")

    def click(self):
        self._page.mouse.click(*self._wait(_CENTRE))

    def fill(self, text):
        self.click()
        self.evaluate("(field) => field.select()")
        self._page.keyboard.type(text)

    def _wait(self, function):
        condition = f"(query) => ({function})({_FIND}.at(query.index))"
        while True:
            try:
                return wait_for(self._page, condition, self._query)
            except AssertionError as error:  # As in Playwright, a wait goes on when the page loads another.
                if not _UNLOADED.search(str(error)):
                    raise


class Mouse:
    def __init__(self, window):
        self._window = window

    def click(self, x, y):
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        move = {"type": "pointerMove", "x": x, "y": y, "duration": 0}
        self._window.perform({"type": "pointer", "id": "mouse", "actions": [move, *presses]})


class Keyboard:
    def __init__(self, window):
        self._window = window

    def press(self, key):
        self.type(_KEYS.get(key, key))

    def type(self, text):
        strokes = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._window.perform({"type": "key", "id": "keyboard", "actions": strokes})


class Page:
    def __init__(self, window, origin, errors):
        self.window, self._origin, self._errors = window, origin, errors
        self.keyboard, self.mouse = Keyboard(window), Mouse(window)
        self.screenshot = window.screenshot

    def goto(self, path):
        self._load(lambda: self.window.navigate(self._origin + path))

    def reload(self):
        self._load(self.window.reload)

    def _load(self, navigate):
        self._errors += self.evaluate("window.loggedErrors ?? []")
        navigate()
        self.evaluate(f"() => {{ {_LOG_ERRORS} {UNHURRIED} }}")

    def evaluate(self, expression, arg=None):
        function = f"""async (json) => {{
          const value = ({expression});
          const result = await (typeof value === "function" ? value(JSON.parse(json)) : value);
          return JSON.stringify(result ?? null);
        }}"""
        return json.loads(self.window.call(function, json.dumps(arg)))

    def locator(self, selector):
        return Locator(self, selector)

    def get_by_text(self, text):
        return Locator(self, "main *, dialog *", text)

    def wait_for_selector(self, selector):
        self.locator(selector).wait_for()

    def set_viewport_size(self, size):
        wanted = [size["width"], size["height"]]
        if self.evaluate("[innerWidth, innerHeight]") != wanted:
            self.window.resize(*wanted)
            wait_for(self, "([width, height]) => innerWidth === width && innerHeight === height", wanted)
