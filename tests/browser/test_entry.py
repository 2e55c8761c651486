"""Entering a game on a phone, as it is played with the box."""

import re

from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.devices import SMALL_PHONE, visit
from tests.browser.staging import is_over, played_until
from tests.entering import entries_of

LAID_OUT = ["card wood", "card blue-cat", "token decor", "token tactics", "token economy"]
_CENTRE = """(entry) => {
  const key = document.querySelector(`.entering:not([data-state=waiting]) [data-entry="${entry}"]`);
  key?.scrollIntoView({ block: "nearest" });
  const box = key?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def begin(page, *wonders):
    for wonder in wonders:
        page.tap(f"[data-key={wonder}]")
    page.get_by_role("textbox").first.fill("小美")
    page.tap("[data-key=start]")


def enter(page, *entries):
    """Real taps, without Playwright's wait for two still frames before each."""
    for entry in entries:
        page.touchscreen.tap(*page.wait_for_function(_CENTRE, arg=entry, polling=5).json_value())


def has_entries(page, count):
    page.wait_for_selector(f".entering[data-entries='{count}']:not([data-state=waiting])")


def test_a_whole_three_player_game_is_entered_on_a_phone_and_reviewed(devices):
    game = played_until(is_over, players=3)
    record = game.record()
    entries, kinds = entries_of(record), [event["type"] for event in record["events"]]
    assert "peek" in kinds
    page = devices.open("/enter", size=SMALL_PHONE, language="zh")
    page.evaluate("addEventListener('click', () => sessionStorage.taps++, true); sessionStorage.taps = 0")
    page.add_init_script("addEventListener('click', () => sessionStorage.taps++, true)")
    begin(page, *game.wonders)

    enter(page, *entries[:6], next(each for each in ("0 take left", "0 take right") if each != entries[6]))
    page.tap("[data-key=undo]")
    enter(page, *entries[6:40])
    page.reload()
    has_entries(page, 40)
    assert checks.scrolling(page) == []
    enter(page, *entries[40:])

    for seat, score in enumerate(game.scores):
        expect(page.locator(f"[data-player='{seat}'] [data-category=total]")).to_have_text(str(score))
    page.tap("[data-key='review.title']")
    page.wait_for_selector(".graph")
    expect(page.locator("main")).to_contain_text("小美")
    assert len(entries) < int(page.evaluate("sessionStorage.taps")) <= 2.5 * kinds.count("take")


def test_an_earlier_entry_is_corrected_and_a_second_tab_follows(devices):
    page = devices.open("/enter", size=SMALL_PHONE)
    begin(page, "giza", "rhodes")
    enter(page, *LAID_OUT, "0 take left", "card stone", "1 take central", "card gear")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".entry-hand").first.locator("[data-card=wood]")).to_be_visible()

    page.tap("[data-key=list]")
    page.get_by_role("button", name="Took wood from the left deck").tap()
    expect(page.locator("[data-part=correction]")).to_contain_text("Correcting")
    enter(page, "0 take right")
    expect(other.locator("[aria-current] .entry-cat")).to_be_visible()
    expect(other.locator(".entry-hand [data-card]")).to_have_count(1)

    other.tap("[data-key=peek]")
    enter(other, "peek gold")
    expect(page.locator('[data-entry="0 take central"]')).to_contain_text("Gold")
    page.tap("[data-key=menu]")
    page.tap("[data-key='entry.analyse']")
    expect(page).to_have_url(re.compile("/analysis/."))
    visit(page, "/enter")
    expect(page.locator(".entry-drafts")).to_contain_text("小美, Rhodes")


def test_a_tap_made_without_a_connection_is_kept(devices):
    devices.expect_error("ERR_INTERNET_DISCONNECTED")
    page = devices.open("/enter", size=SMALL_PHONE)
    begin(page, "giza", "rhodes")
    has_entries(page, 0)
    page.context.set_offline(True)
    enter(page, "card wood")
    expect(page.locator(".entering [role=alert]")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    has_entries(page, 1)
