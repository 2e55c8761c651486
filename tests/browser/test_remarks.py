"""The animals' speech bubbles: shown once, clear of the decks, and silenced in one tap."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, reload, wait_for
from tests.browser.joining import finish_game, phone_of, tap
from tests.browser.playing import next_offer, play_by_clicking
from tests.support.client import open_table

COVERED_DECKS = """() => {
  const bubble = document.querySelector(".remark")?.getBoundingClientRect();
  const decks = [...document.querySelectorAll(".deck[data-side]")].map((it) => it.getBoundingClientRect());
  return bubble && [decks.length, decks.filter(({ top }) => top < bubble.bottom).length];
}"""


def test_a_greeting_keeps_off_the_decks_can_be_silenced_and_is_not_repeated_after_a_reload(devices):
    host = open_table(devices.server, "Mei", {"bot": "level-1"}, start=True)
    page = phone_of(devices, host, size=SMALL_PHONE)
    next_offer(page)
    # The bubble stays, however slow the machine.
    page.evaluate("() => { const later = setTimeout; setTimeout = (f, ms) => ms === 5000 || later(f, ms) }")
    play_by_clicking(page, 1)
    assert wait_for(page, COVERED_DECKS) == [3, 0]
    bubble = page.locator(".remark")
    expect(bubble).to_contain_text("Quack! Is it starting?")
    tap(page, "silence")
    expect(bubble).to_contain_text("will keep quiet")
    tap(page, "unsilence")
    expect(bubble).to_contain_text("Quack! Is it starting?")

    reload(page)
    next_offer(page)
    assert host.look()["game"]["remark"]["kind"] == "hello"
    assert not page.evaluate("performance.getEntriesByType('resource').some(({name}) => /bubble/.test(name))")


def test_the_farewell_is_with_the_scores_and_silence_lasts_until_the_settings_undo_it(devices):
    host = open_table(devices.server, "Mei", {"bot": "level-1"}, start=True)
    finish_game(host)
    page = phone_of(devices, host, language="zh")
    farewell = page.locator(".finale .farewell")
    expect(farewell).to_have_attribute("data-remark", host.look()["game"]["remark"]["kind"])
    tap(page, "silence")
    reload(page)
    expect(page.locator(".finale")).to_be_visible()
    expect(farewell).to_have_count(0)
    page.keyboard.press("Escape")
    tap(page, "menu")
    page.locator("[name=remarks]").check()
    reload(page)
    expect(farewell).to_contain_text("小黄鸭")
