"""Replays, hints and reviews."""

import json
import re

import pytest
from playwright.sync_api import expect

from architects.game.replay import Replay
from architects.locales import Text
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.playing import board, click_move, next_offer, play_by_clicking, sit_down
from tests.games import reference
from tests.support.client import open_table


def shown(page):
    return board(page).evaluate("(board) => board.settled().then(() => board.scene.view)")


def upload(page, text, name="game.json"):
    page.locator("[data-key=file]").set_input_files({"name": name, "mimeType": "", "buffer": text.encode()})
    page.locator("[data-key=open]").click()


def test_a_replay_steps_both_ways_and_a_position_has_a_link(devices):
    record = reference("legal")[0]
    views = [game.view(game.to_move).to_dict() for game, _ in Replay(record).choices()]
    page = devices.open("/replay")
    upload(page, "\ufeff" + json.dumps(record, indent=2).replace("\n", "\r\n"))
    page.wait_for_selector(".transport")
    for key, at in (("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1), ("Home", 0), ("ArrowLeft", 0)):
        page.keyboard.press(key)
        assert shown(page) == views[at]
    page.keyboard.press("End")
    assert [player["score"]["total"] for player in shown(page)["players"]] == Replay(record).scores
    page.locator("[data-key=slider]").fill("20")
    page.locator("[data-key=prev]").click()
    page.wait_for_url("**?at=19")
    other = devices.open(page.url, size=PHONE)
    other.wait_for_selector(".transport")
    assert shown(other) == views[19]


def test_a_bad_upload_is_explained_and_stays_chosen(devices):
    devices.expect_error("status of 400")
    page = devices.open("/replay")
    illegal = reference("illegal")[0]
    for text, cause in ((json.dumps(illegal), str(illegal["fault_at"])), ('{"format": 1, "ev', "cut off")):
        upload(page, text, "ours.json")
        expect(page.locator("[role=alert]")).to_contain_text(cause)
        expect(page.locator(".upload-drop")).to_contain_text("ours.json")


@pytest.mark.parametrize(("language", "size"), [("en", DESKTOP), ("zh", PHONE)])
def test_a_hint_a_review_and_a_costly_moment_played_again(devices, language, size):
    page = sit_down(devices, "Mei", {"bot": "normal"}, size=size, language=language)
    next_offer(page)
    page.locator("[data-key=hint]").click()
    expect(page.locator("[data-part=hint]")).to_contain_text(
        Text("hint.best", move="").render(language).strip()
    )
    expect(page.locator(".deck .chance-tag")).to_have_text([re.compile(r"\d+%")] * 3)
    click_move(page, page.locator(".deck:has([data-best])").get_attribute("data-move"))
    expect(page.locator(".chance-tag")).to_have_count(0)
    play_by_clicking(page)

    page.locator("[data-key=review]").click()
    expect(page.locator(".graph polyline")).to_have_count(2)
    expect(page.locator(".graph-mark > .art")).to_have_count(1)  # The rival's emblem, on its line.
    expect(page.locator("[data-part=sentence]")).to_have_text(
        [re.compile({"en": "^The cards", "zh": "^牌运"}[language])] * 2
    )
    expect(page.locator(".grade-links .grade").first).to_have_attribute("data-grade", "best")
    better = page.locator(".moment [data-role=better] span").first.text_content()
    page.locator("[data-key^=show-]").first.click()
    expect(page.locator(".verdict [data-role=better] span")).to_have_text(better)
    moment = shown(page)

    page.locator("[data-key^=again-]").click()
    page.wait_for_selector("architects-board:not(.reviewed)")
    next_offer(page)
    assert shown(page) == moment
    play_by_clicking(page, moves=1)
    page.goto("/")
    expect(page.locator(".progress li")).to_have_count(1)


def test_everyone_can_see_whether_hints_are_on(devices):
    host = open_table(devices.server, "Mei")
    guest = host.guest("Bo")
    host.post("start")
    page = devices.open(f"/t/{host.table}", tokens={host.table: guest.token}, size=PHONE)
    page.wait_for_selector(".tabletop")
    expect(page.locator("[data-key=hint]")).to_be_hidden()
    host.post("settings", settings={"hints": True})
    page.locator("[data-key=hint]").click()
    expect(page.locator(".toast")).to_have_text(Text("hint.on").render("en"))
