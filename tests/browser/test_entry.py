"""Entering a game on a phone, as it is played with the box."""

import json
import re

from playwright.sync_api import expect

from architects import Game
from tests.browser import checks
from tests.browser.devices import BLANK, SMALL_PHONE, reload, wait_for
from tests.browser.entry_screen import LAID_OUT, begin, enter, enter_quickly, has_entries
from tests.browser.staging import played_until
from tests.entering import entries_of, not_shown
from tests.games import finished
from tests.support.client import call
from tests.support.player_device import PlayerDevice


def players_on(page):
    return page.evaluate("JSON.parse(localStorage['architects.players'])")


def ends_with_an_untold_peek(game):
    """Seat 0, whose review opens, has chosen knowing a card that nobody draws."""
    return game.is_over and 0 in game.view(None).seen_by


def test_a_whole_three_player_game_is_entered_on_a_phone_and_reviewed(devices):
    game = played_until(ends_with_an_untold_peek, players=3)
    record = game.record()
    entries, kinds = entries_of(record), [event["type"] for event in record["events"]]
    page = devices.open("/enter", size=SMALL_PHONE, language="zh")
    page.evaluate("addEventListener('click', () => sessionStorage.taps++, true); sessionStorage.taps = 0")
    page.add_init_script("addEventListener('click', () => sessionStorage.taps++, true)")
    begin(page, *game.wonders)

    enter(page, *entries[:6], next(each for each in ("0 take left", "0 take right") if each != entries[6]))
    page.tap("[data-key=undo]")
    enter(page, *entries[6:20])
    has_entries(page, 20)
    reload(page)
    has_entries(page, 20)
    assert checks.scrolling(page) == []
    enter_quickly(page, *entries[20:])

    for seat, score in enumerate(game.scores):
        expect(page.locator(f"[data-player='{seat}'] [data-category=total]")).to_have_text(str(score))
    page.tap("[data-key=own-seat-0]")
    page.tap("[data-key='review.title']")
    page.wait_for_selector(".graph")
    expect(page.locator("main")).to_contain_text("小美")
    expect(page.locator("main")).to_contain_text("不评判")
    (result,) = call(devices.server, "/me", token=players_on(page)[0]["token"])["games"]
    assert (result["kind"], result["score"]) == ("box", game.scores[0])
    assert f"/review/{result['game']}" in page.url
    assert len(entries) < int(page.evaluate("sessionStorage.taps")) <= 2.5 * kinds.count("take")


def test_an_earlier_entry_is_corrected_and_a_second_tab_follows(devices):
    page = devices.open("/enter", size=SMALL_PHONE)
    begin(page, "giza", "rhodes")
    enter_quickly(page, *LAID_OUT, "0 take left", "card stone", "1 take central", "card gear")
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
    expect(page.locator(".deck[data-side=central] [data-card=gold]")).to_be_visible()
    page.go_back()
    has_entries(page, 10)
    page.go_back()
    expect(page.get_by_role("link", name="小美, Rhodes")).to_be_in_viewport()


def test_a_tap_made_without_a_connection_is_kept(devices):
    devices.expect_error("ERR_INTERNET_DISCONNECTED")
    page = devices.open("/enter", size=SMALL_PHONE)
    begin(page, "giza", "rhodes")
    has_entries(page, 0)
    page.clock.install()
    page.context.set_offline(True)
    enter(page, "card wood")
    expect(page.locator(".entering [role=alert]")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    page.clock.fast_forward(2000)  # To the retry.
    has_entries(page, 1)


def test_another_device_goes_on_with_a_game_and_entries_made_apart_are_both_kept(devices):
    devices.expect_error("ERR_INTERNET_DISCONNECTED")
    mei = PlayerDevice.new(devices.server, "Mei")

    def signed_in(device, path):
        page = devices.open(BLANK, size=SMALL_PHONE)
        kept = json.dumps([{"player": device.player, "token": device.token, "name": "Mei"}])
        page.evaluate("(kept) => localStorage['architects.players'] = kept", kept)
        page.goto(path)
        return page

    def has_sent(page):
        wait_for(page, "() => !localStorage['architects.unsent']")

    phone = signed_in(mei, "/enter")
    begin(phone, "giza", "rhodes")
    enter_quickly(phone, *LAID_OUT)
    has_entries(phone, 5)
    has_sent(phone)
    tablet = signed_in(mei.another(), phone.url)
    has_entries(tablet, 5)
    phone.context.set_offline(True)
    enter(phone, "0 take left")
    enter(tablet, "0 take right", "card stone")
    has_entries(tablet, 7)
    has_sent(tablet)
    phone.context.set_offline(False)
    expect(phone.locator(".toast")).to_contain_text("Both versions")
    has_entries(phone, 7)
    ends = [json.loads(note["value"])["entries"][5:] for note in mei.call("/me/notes/entered").values()]
    assert sorted(ends) == [["0 take left"], ["0 take right", "card stone"]]


def test_a_game_is_stored_once_until_its_rules_change_and_unshown_cards_are_not_asked_for(devices):
    game = finished(Game(wonders=["halicarnassus", "giza"], seed=2))
    entries = not_shown(entries_of(game.record()), game.wonders)
    page = devices.open("/enter", size=SMALL_PHONE)
    begin(page, *game.wonders)
    enter_quickly(page, *entries)
    has_entries(page, len(entries))
    address = page.url

    def stored_record():
        page.tap("[data-key='finale.replay']")
        page.wait_for_url("**/replay/*")
        stored = re.search(r"/replay/(\w+)", page.url)[1]
        page.goto(address)
        return stored, call(devices.server, f"/games/{stored}/record")

    first, record = stored_record()
    assert [event["guessed"] for event in record["events"] if event["type"] == "browse"] == [True, True]
    assert stored_record() == (first, record)
    page.tap("[data-key=menu]")
    page.locator("dialog summary").click()
    page.locator("dialog input[name=doubling_for_all]").check()
    page.keyboard.press("Escape")
    assert stored_record()[1]["rules"]["doubling_for_all"]


def test_a_browser_that_cannot_store_says_so_while_entering(devices):
    page = devices.open("/enter", size=SMALL_PHONE)
    page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0")
    begin(page, "giza", "rhodes")
    expect(page.locator(".entry-question [data-part=not-saved]")).to_be_visible()
    page.tap("[data-key=menu]")
    expect(page.locator("dialog")).not_to_contain_text("Every tap is saved")
