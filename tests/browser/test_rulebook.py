"""The rules, over a game and on paper."""

import re

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.playing import next_offer, sit_down


def test_the_rules_open_over_a_game_and_escape_or_back_returns_to_it(devices):
    page = sit_down(devices, "Mei", {"bot": "easy"}, size=PHONE)
    offer, address = next_offer(page), page.url
    for leave in (lambda: page.keyboard.press("Escape"), page.go_back):
        page.locator("[data-key=menu]").click()
        page.locator("[data-menu=rules]").click()
        page.locator(".book-tabs [data-key=page-tokens]").click()
        expect(page.locator("[data-sheet=rules]")).to_contain_text("Two lasting shields.")
        leave()
        expect(page.locator("dialog")).to_have_count(0)
        assert (next_offer(page), page.url) == (offer, address)


def test_the_rules_print_as_one_page_in_each_language(devices):
    page = devices.open("/rules/wonders")
    for title, following in (("Rules", "简体中文"), ("游戏规则", "繁體中文"), ("遊戲規則", "English")):
        expect(page.locator("h1")).to_have_text(title)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
        page.get_by_role("button", name=following).click()
