"""Tapping a game into the entry screen."""

from tests.browser.playing import press

LAID_OUT = ["card wood", "card blue-cat", "token decor", "token tactics", "token economy"]
_CENTRE = """(entry) => {
  const key = document.querySelector(`.entering:not([data-state=waiting]) [data-entry="${entry}"]`);
  key?.scrollIntoView({ block: "nearest" });
  const box = key?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def begin(page, *wonders):
    for wonder in wonders:
        press(page, f"[data-key={wonder}]")
    page.get_by_role("textbox").first.fill("小美")
    press(page, "[data-key=start]")


def enter(page, *entries):
    """Real taps, without Playwright's wait for two still frames before each."""
    for entry in entries:
        finger = page.touchscreen.tap if page.viewport_size["width"] < 600 else page.mouse.click
        finger(*page.wait_for_function(_CENTRE, arg=entry, polling=5).json_value())


def has_entries(page, count):
    page.wait_for_selector(f".entering[data-entries='{count}']:not([data-state=waiting])")


def entering(devices, **device):
    """This screen's part of the tour."""
    page = devices.open("/enter", **device)
    page.wait_for_selector(".entry-wonders")
    yield "entry-setup", page
    begin(page, "halicarnassus", "rhodes")
    enter(page, *LAID_OUT)
    has_entries(page, len(LAID_OUT))
    yield "entry-decks", page
    enter(page, "0 take left")
    has_entries(page, len(LAID_OUT) + 1)
    yield "entry-cards", page
