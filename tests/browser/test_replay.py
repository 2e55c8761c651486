"""Replays, and opening a record from a file."""

import json

from playwright.sync_api import expect

from architects.game.replay import Replay
from architects.locales import Text
from tests.browser.devices import PHONE
from tests.browser.playing import settled_view
from tests.browser.staging import asking, played_until, uploaded
from tests.games import reference


def upload(page, text, name="game.json"):
    page.locator("[data-key=file]").set_input_files({"name": name, "mimeType": "", "buffer": text.encode()})
    page.locator("[data-key=open]").click()


def test_a_replay_steps_both_ways_and_a_position_has_a_link(devices):
    record = reference("legal")[0]
    views = [game.view(game.to_move).to_dict() for game, _ in Replay(record).choices()]
    page = devices.open("/replay", permissions=["clipboard-read", "clipboard-write"])
    upload(page, "\ufeff" + json.dumps(record, indent=2).replace("\n", "\r\n"))
    page.wait_for_selector(".replay-controls")
    for key, at in (("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1), ("Home", 0), ("ArrowLeft", 0)):
        page.keyboard.press(key)
        assert settled_view(page) == views[at]
    page.keyboard.press("End")
    assert [player["score"]["total"] for player in settled_view(page)["players"]] == Replay(record).scores
    page.locator("[data-key=slider]").fill("20")
    page.locator("[data-key=prev]").click()
    page.wait_for_url("**?at=19")

    page.locator("[data-key=menu]").click()
    page.locator("[data-menu=link]").click()
    expect(page.locator("[data-sheet=link]")).to_contain_text("opens on this computer only")
    page.locator('[data-key="replay.link.copy"]').click()
    expect(page.locator(".toast")).to_have_text(Text("clipboard.copied").render("en"))
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == page.url
    other = devices.open(link, size=PHONE)
    other.wait_for_selector(".replay-controls")
    assert settled_view(other) == views[19]
    other.locator("[data-key=menu]").click()
    other.locator("[data-menu=next-seat]").click()
    other.wait_for_url("**?at=19&seat=1")
    expect(other.locator("[data-part=you]")).to_have_attribute("data-seat", "1")


def test_the_link_to_share_has_the_address_that_others_can_open(devices):
    game = uploaded(devices.server, played_until(asking("pick", 2), players=2))
    page = devices.open(f"/replay/{game}?at=1")
    page.route(
        "**/api/v1/server", lambda route: route.fulfill(json={"share_address": "http://club.test:7707"})
    )
    page.locator("[data-key=menu]").click()
    page.locator("[data-menu=link]").click()
    expect(page.locator("[data-sheet=link] input")).to_have_value(f"http://club.test:7707/replay/{game}?at=1")


def test_a_bad_upload_is_explained_and_stays_chosen(devices):
    devices.expect_error("status of 400")
    page = devices.open("/replay")
    illegal = reference("illegal")[0]
    for text, cause in ((json.dumps(illegal), str(illegal["fault_at"])), ('{"format": 1, "ev', "cut off")):
        upload(page, text, "ours.json")
        expect(page.locator("[role=alert]")).to_contain_text(cause)
        expect(page.locator(".upload-drop")).to_contain_text("ours.json")


def test_a_file_of_several_games_asks_which(devices):
    devices.expect_error("status of 400")
    records = reference("legal")[:3]
    page = devices.open("/replay")
    upload(page, json.dumps(records))
    expect(page.locator("[role=alert]")).to_contain_text("holds 3 games")
    page.locator("[data-key=game]").fill("３")
    page.keyboard.press("Enter")
    page.wait_for_selector(".replay-controls")
    page.keyboard.press("End")
    assert [player["score"]["total"] for player in settled_view(page)["players"]] == Replay(records[2]).scores


def test_a_replay_shows_the_cards_that_halicarnassus_looks_at(devices):
    game = played_until(asking("keep"), wonders=["halicarnassus", None])
    cards = game.view(0).to_dict()["browsing"]["cards"]
    page = devices.open(f"/replay/{uploaded(devices.server, game)}?at=999", size=PHONE)
    expect(page.locator("[data-part=browsing] .card")).to_have_count(len(cards))
