"""Today's deal and the challenges, played in a browser."""

from playwright.sync_api import expect

from tests.browser.daily_screens import finish_deal, regular
from tests.browser.devices import PHONE, visit
from tests.browser.joining import tap
from tests.browser.my_page import signed_in
from tests.browser.playing import click_move, next_offer, play_by_clicking
from tests.support.client import play_out
from tests.support.player_device import PlayerDevice


def test_a_deal_begun_on_one_device_is_finished_on_another_then_compared_and_shared(devices):
    mei = PlayerDevice.new(devices.server, "Mei")
    phone = signed_in(devices, "/deal", mei, size=PHONE)
    tap(phone, "deal.play")
    play_by_clicking(phone, 2)
    expect(phone.locator("[data-key=hint]")).to_have_count(0)
    (table,) = mei.tables
    laptop = signed_in(devices, "/deal", mei.another())
    expect(laptop.locator("[data-part=comparison]")).to_have_count(0)
    tap(laptop, "deal.carry_on")
    next_offer(laptop)
    assert laptop.url.endswith(table)
    own, rival = (
        each["score"]["total"] for each in play_out(mei.at(table).connect())["game"]["view"]["players"]
    )
    expect(laptop.locator('[data-key="deal.see_results"]')).to_be_visible()
    expect(laptop.locator('[data-key="rematch.start"]')).to_have_count(0)
    tap(laptop, "deal.see_results")
    expect(laptop.locator("[data-who=level]")).to_have_count(10)
    expect(laptop.locator("[data-who=you]")).to_contain_text(f"{own}:{rival}")
    tap(laptop, "deal.share")
    expect(laptop.locator(".deal-message")).to_contain_text(f"{own} to {rival}")
    tap(laptop, "deal.share.picture")
    expect(laptop.locator("dialog img")).to_be_visible()
    laptop.keyboard.press("Escape")
    laptop.keyboard.press("Escape")
    tap(laptop, "level-3")
    expect(laptop.locator(".replay-controls")).to_be_visible()


def test_a_friends_link_spoils_nothing_and_giving_up_says_that_the_next_try_does_not_count(devices):
    devices.expect_error("status of 403")
    mei, bo = PlayerDevice.new(devices.server, "Mei"), regular(devices.server, 30, "Bo")
    finish_deal(mei)
    page = signed_in(devices, f"/replay/{mei.games[0]['game']}", bo, size=PHONE)
    expect(page.locator("main [role=alert]")).to_contain_text("Finish your own try first")
    visit(page, "/deal")
    expect(page.locator("[data-part=streak] h2")).to_have_text("4 days in a row")
    tap(page, "deal.play")
    next_offer(page)
    tap(page, "menu")
    page.locator("[data-menu=give-up]").click()
    tap(page, "deal.give_up")
    expect(page.locator("[data-part=deal]")).to_contain_text("does not count")
    assert bo.tables == []
    tap(page, "deal.again")
    expect(page.locator(".deal-dock")).to_have_text("Does not count")
    visit(page, "/deal")
    tap(page, "deal.days.more")
    expect(page.locator("h1")).to_have_text("An earlier deal")
    expect(page.locator(".deal-list li")).to_have_count(10)


def test_a_newcomer_misses_a_challenge_tries_again_and_is_led_to_the_next(devices):
    page = devices.open("/challenges", size=PHONE)
    tap(page, "babylon-1")
    tap(page, "challenge.play")
    expect(page.locator(".challenge-chips")).to_contain_text("3/5")
    for move in ("take left", "token decor"):
        click_move(page, move)
    missed = page.url
    page.locator('.challenge-dock [data-key="challenge.again"]').click()
    expect(page).not_to_have_url(missed)
    for move in ("take left", "token engineering"):
        click_move(page, move)
    expect(page.locator("[data-part=challenge-verdict] h3")).to_have_text("Challenge done!")
    tap(page, "challenge.next")
    expect(page.locator("h1")).to_have_text("A garden of ideas")
    visit(page, "/challenges/babylon-1")
    expect(page.locator('[data-key="challenge.replay"]')).to_be_visible()
    expect(page.locator('[data-key="challenge.carry_on"]')).to_have_count(0)  # The missed attempt is gone.
