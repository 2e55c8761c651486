"""The lesson for a room runs on the edition's one screen, and offers nothing that needs another device."""

from playwright.sync_api import expect

from tests.pocket.phones import tap


def test_the_lesson_is_driven_by_keys_and_taps_and_leads_to_a_game(phones):
    page = phones.open("#/teach?seats=3&rules=club", size=(740, 360))
    expect(page.locator("[data-key^='classroom.start']")).to_have_count(1)
    tap(page, "classroom.start_here")
    page.wait_for_selector("[data-slide=welcome]")
    expect(page.locator(".invite, [data-key^='classroom.pair']")).to_have_count(0)
    page.keyboard.press("8")
    for slide in ("finish", "score", "winner"):
        page.locator(f"[data-slide={slide}] .talk-stage").tap()
    tap(page, "classroom.play")
    page.wait_for_selector(".tabletop")
