"""The guided game, the rules pages and the score pad."""

import re

import pytest
from playwright.sync_api import expect

from architects.coach.guide import script
from architects.locales import Text
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.playing import board, click_move, next_offer, sit_down

LESSONS = [
    step for steps in script.chapters("decor").values() for step in steps if isinstance(step, script.Lesson)
]


def follow(page, lessons):
    for lesson in lessons:
        page.wait_for_selector(f"[data-lesson={lesson.name}]")
        if lesson.move:
            click_move(page, lesson.move)
        else:
            page.locator("[data-part=next]").click()


@pytest.mark.parametrize(("language", "size"), [("en", DESKTOP), ("zh", PHONE)])
def test_the_guided_game_is_resumed_finished_and_leads_into_a_game_against_easy(devices, language, size):
    page = devices.open(size=size, language=language)
    page.locator("[data-key=guide]").click()
    follow(page, LESSONS[:9])
    page.wait_for_selector(f"[data-lesson={LESSONS[9].name}]")
    page.reload()
    follow(page, LESSONS[9:-1])
    expect(page.locator("[data-part=verdict]")).to_have_text(Text("finale.you_win").render(language))
    page.locator("[data-sheet=finale] [data-key=play]").click()
    page.wait_for_selector("architects-board:not(.guide)")
    next_offer(page)
    assert board(page).evaluate("(board) => board.position.seats.map((seat) => seat.bot)") == [None, "easy"]


def test_the_guide_lets_no_wrong_move_through_and_can_be_skipped(devices):
    page = devices.open("/guide")
    follow(page, LESSONS[:1])
    page.wait_for_selector("[data-lesson=left]")
    page.locator("[data-side=right]").click()
    expect(page.locator(".guide-heading[data-aside]")).to_be_visible()
    expect(board(page)).to_have_attribute("data-lesson", "left")
    page.locator("[data-key=skip]").click()
    page.locator("[data-sheet=skip] [data-key=play]").click()
    page.wait_for_url("**/t/*")


def test_the_rules_open_over_a_game_without_losing_it(devices):
    page = sit_down(devices, "Mei", {"bot": "easy"}, size=PHONE)
    offer = next_offer(page)
    page.locator("[data-key=menu]").click()
    page.locator("[data-menu=rules]").click()
    page.locator(".book-tabs [data-key=page-tokens]").click()
    expect(page.locator("[data-sheet=rules]")).to_contain_text("Two lasting shields.")
    page.keyboard.press("Escape")
    assert next_offer(page) == offer


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_rules_print_as_one_page(devices, language):
    page = devices.open("/rules/wonders", language=language)
    page.wait_for_selector("[data-page=wonders]")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def pad(devices):
    """For two players. Returns the page, and a function that taps controls by their keys."""
    page = devices.open("/score", size=PHONE)

    def tap(*keys):
        for key in keys:
            page.locator(f'[data-key="{key}"]').click()

    page.locator("input[type=radio][value='2']").click()
    tap("step-score")
    return page, tap


def test_the_pad_scores_the_rule_books_example(devices):
    page, tap = pad(devices)
    tap("ephesus", "2-different", "2-same", "3-different", "blue_3-plus", *["blue_cat-plus"] * 2, "cat")
    tap(*["victories-plus"] * 4, "strategy-1", "onward", "giza", "2-different")
    expect(page.locator('tr[data-seat="0"] td')).to_have_text(["10", "7", "12", "4", "2", "35"])
    expect(page.locator('tr[data-seat="1"] [data-part=total]')).to_have_text("4")
    expect(page.locator("tr[data-winner]")).to_have_attribute("data-seat", "0")


@pytest.mark.parametrize(
    ("entries", "last", "cause"),
    [
        (["blue_cat-plus", "cat", "onward", "blue_cat-plus"], "cat", "cat"),
        (["giza"], "2-same", "2≠"),
        (["decor-1", "onward"], "decor-1", "Decor"),
    ],
)
def test_an_impossible_entry_is_named_and_kept(devices, entries, last, cause):
    page, tap = pad(devices)
    tap(*entries, last)
    for _ in range(2):
        expect(page.locator(".pad-faults")).to_contain_text(cause)
        expect(page.locator(f'[data-key="{last}"]')).to_have_attribute("aria-pressed", "true")
        page.reload()
    tap(last)
    expect(page.locator(".problem")).to_have_count(0)
