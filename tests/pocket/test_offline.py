"""Once the file server has stopped, a new tab plays, hints, reviews and sets a puzzle, in every engine."""

import json
import os

import pytest

from architects.bots.levels import STRENGTHS
from architects.coach.puzzles.shipped import puzzle_sets
from architects.locales import Text
from tests.browser.devices import FAST, PHONE, STORE, UNPAINTED, wait_for
from tests.browser.engines import ENGINES
from tests.browser.engines.page import Page
from tests.browser.playing import click_move, next_offer, play_by_clicking, press
from tests.pocket.phones import SETTINGS_KEY, new_tab, shown_view, tap, wait_until_stored
from tests.support.server import COLD_START_SECONDS
from tests.support.waiting import wait_until

LEVEL_10 = "level-10"
HAS_STARTED = "architects['pocket/runtime-state.js'].runtime.state !== 'starting'"


def test_in_chromium(phones, host):
    # The service worker's first install is cut, which the page must make up for by itself.
    phones.expect_error("ERR_EMPTY_RESPONSE|Failed to fetch")
    cuts = []
    host.lets_through = lambda path: not path.endswith("words.zh.json") or len(cuts) > 1 or cuts.append(path)
    first = phones.open(first_start=True)
    wait_until_stored(first)
    assert cuts
    pieces = [path for path in host.served if path.startswith("/python/")]
    assert sorted(pieces) == sorted(
        f"/{path.relative_to(host.folder)}" for path in host.folder.glob("python/*/*")
    )
    host.stop()
    phones.expect_error("ERR_CONNECTION_REFUSED|fetching the script")  # It looks for an update.

    page = new_tab(first, "#/opponents")
    first.close()
    play_and_study(page, lambda address: (page.goto("about:blank"), page.goto(f"./{address}")))

    assert [url for url in phones.requested if not url.removeprefix("blob:").startswith(host.origin)] == []


@pytest.mark.parametrize("name", ENGINES)
def test_in_another_engine(name, host, tmp_path):
    engine, errors = ENGINES[name], []
    if not engine.is_installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{engine.__name__} is not installed")
    with engine(tmp_path) as browser:
        page = Page(browser.new_window(), host.url, errors)
        page.goto("icons/192.png")
        page.evaluate(STORE, {SETTINGS_KEY: json.dumps(FAST)})
        page.goto("")
        wait_until_stored(page)
        host.stop()

        def open_afresh(address):
            errors.extend(page.evaluate("loggedErrors"))
            page.window.replace_tab()
            page.goto(address)
            page.evaluate(f"() => {UNPAINTED}")

        open_afresh("#/opponents")
        page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        play_and_study(page, open_afresh)
        assert errors + page.evaluate("loggedErrors") == []


def play_and_study(page, open_afresh):
    """From the list of opponents. `open_afresh` loads an address as a link from outside would."""
    assert STRENGTHS[LEVEL_10] == 10
    tap(page, LEVEL_10)
    wait_until(lambda: page.evaluate(HAS_STARTED), "Python's first start", COLD_START_SECONDS, pause=0.5)
    next_offer(page)
    tap(page, "hint")
    assert Text("hint.best", move="").render("en").strip() in text_of(page, "[data-part=hint]")
    play_by_clicking(page, moves=2)

    before = shown_view(page)
    page.reload()
    assert shown_view(page) == before
    assert play_by_clicking(page) > 3
    assert page.evaluate("document.querySelector('architects-board').scene.seats[1].bot") == LEVEL_10

    page.wait_for_selector("[data-part=next-game]")
    press(page, "[data-sheet=finale] [data-key=review]")
    assert 0 <= int(text_of(page, ".accuracy-dial b").removesuffix("%")) <= 100

    open_afresh("#/puzzles/battles/1")
    next_offer(page)
    chances = puzzle_sets()["battles"][0].chances
    click_move(page, max(chances, key=chances.get))
    page.wait_for_selector(".puzzle-answer[data-right]")

    open_afresh("#/rules")
    tap(page, "language")
    wait_for(page, "(title) => document.title.includes(title)", Text("app.name").render("zh"))


def text_of(page, selector):
    return wait_for(page, "(selector) => document.querySelector(selector)?.textContent", selector)
