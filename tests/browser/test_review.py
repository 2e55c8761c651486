"""Hints, reviews, and playing on from a reviewed choice."""

import copy
import json
import re

import pytest
from playwright.sync_api import expect

from architects.locales import Text
from tests.browser.devices import DESKTOP, PHONE, resize, visit, wait_for
from tests.browser.playing import click_move, next_offer, play_by_clicking, settled_view
from tests.browser.sight import SIDEWAYS_PHONE, out_of_sight
from tests.browser.staging import played_until, uploaded
from tests.support.client import Device, open_table, play_out, review_lines


def finish(device):
    """Plays the device's seat to the end, without a page. Returns the game's id."""
    game = play_out(device.connect())["game"]["id"]
    device.disconnect()
    return game


@pytest.fixture(scope="module")
def reviewed(server):
    """The id and the review of a game in which seat 0 chose a token."""
    played = played_until(lambda game: game.is_over and game.view(0).players[0].tokens, players=2)
    game = uploaded(server, played, ["Mei"])
    return game, review_lines(server, game)[-1]["review"]


@pytest.mark.parametrize(("language", "size"), [("en", DESKTOP), ("zh", PHONE)])
def test_a_hint_a_review_and_a_costly_moment_played_again(devices, language, size):
    host = open_table(devices.server, "Mei", {"bot": "normal"}, start=True)
    page = devices.open(f"/t/{host.table}", tokens={host.table: host.token}, size=size, language=language)
    next_offer(page)
    page.locator("[data-key=hint]").click()
    expect(page.locator("[data-part=hint]")).to_contain_text(
        Text("hint.best", move="").render(language).strip()
    )
    expect(page.locator(".deck .chance-tag")).to_have_text([re.compile(r"\d+%")] * 3)
    click_move(page, page.locator(".deck:has([data-best])").get_attribute("data-move"))
    expect(page.locator(".chance-tag")).to_have_count(0)
    play_by_clicking(page, moves=1)
    next_offer(page)  # The page's move must arrive before another device takes the seat on.
    finish(host)

    page.locator("[data-key=review]").click()
    expect(page.locator(".graph polyline")).to_have_count(2)
    expect(page.locator(".graph-mark > .art")).to_have_count(1)  # The rival's emblem, on its line.
    expect(page.locator(".accuracy-dial b")).to_have_text(re.compile(r"^\d+%$"))
    numbers = page.locator(".slip .turning-number").all_text_contents()
    expect(page.locator(".graph .turning-number")).to_have_text(numbers)
    expect(page.locator(".review")).not_to_contain_text(re.compile(r"\byour?\b|你|赚|亏", re.IGNORECASE))
    expect(page.locator(".grade-links .grade").first).to_have_attribute("data-grade", "best")
    expect(page.locator("[data-key=table]")).to_have_attribute("href", f"/t/{host.table}")
    better = page.locator(".slip [data-role=better] span").first.text_content()
    page.locator("[data-key^=show-]").first.click()
    expect(page.locator(".assessment [data-role=better] span")).to_have_text(better)
    moment = settled_view(page)

    page.locator('[data-key="review.again"]').click()
    page.wait_for_selector("architects-board:not(.reviewed)")
    next_offer(page)
    assert settled_view(page) == moment
    play_by_clicking(page, moves=1)
    page.goto("/me")
    expect(page.locator("[data-part=progress] circle")).to_have_count(1)


def test_every_token_on_offer_has_its_chance_and_a_sideways_phone_keeps_the_decks_in_sight(devices, reviewed):
    game, review = reviewed
    at, choice = next((at, each) for at, each in enumerate(review["choices"]) if "token" in each["played"])
    page = devices.open(f"/review/{game}?at={at}", size=SIDEWAYS_PHONE, language="zh")
    expect(page.locator(".assessment .rated")).to_have_text([re.compile(r"\d+%$")] * len(choice["moves"]))
    for size in (SIDEWAYS_PHONE, (640, 320)):
        resize(page, size)
        assert out_of_sight(page, ".deck, .grade-line, [data-key=next]") == [], size


def test_back_returns_to_where_one_was_in_the_review(devices, reviewed):
    page = devices.open(f"/review/{reviewed[0]}", size=PHONE)
    page.locator("[data-key=seat-1]").click()
    page.locator("[data-key=rival-0]").click()
    expect(page.locator(".graph polyline")).to_have_count(1)
    expect(page.locator("[data-key=table]")).to_have_count(0)  # It was played at no table of this device's.
    last = page.locator(".grade-links a").last
    last.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    assert place > 0
    last.click()
    page.wait_for_selector(".assessment")
    page.go_back()
    expect(page.locator("[data-key=seat-1]")).to_be_checked()
    page.wait_for_function("(place) => Math.abs(scrollY - place) < 2", arg=place)


def test_a_practice_game_is_reviewed_from_where_it_began(devices, reviewed):
    game, review = reviewed
    at = len(review["choices"]) - 12
    start = review["choices"][at]
    opened = devices.server.http.post(
        f"/api/v1/games/{game}/practice", json={"at": at, "pace": "instant"}
    ).json()
    practice = finish(Device(devices.server, opened["table"], opened["token"]))
    choices = review_lines(devices.server, practice)[-1]["review"]["choices"]
    page = devices.open(f"/review/{practice}?seat={start['seat']}")
    expect(page.locator(".review")).to_contain_text(f"reviewed from turn {start['turn']},")
    links = page.locator(".grade-links a").evaluate_all("(links) => links.map((link) => link.search)")
    assert links == [
        f"?at={each}" for each in range(at, len(choices)) if choices[each]["seat"] == start["seat"]
    ]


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


def test_the_analysis_board_says_so_only_if_a_stored_review_has_other_figures(devices, reviewed):
    game, review = reviewed
    older = copy.deepcopy(review)
    older["choices"][0]["moves"][0]["chance"] += 0.05
    page = devices.open("/join", size=PHONE)
    page.route("**/review", lambda route: route.fulfill(body=json.dumps({"review": older}) + "\n"))
    for at, notes in ((0, [re.compile("an earlier version of the coach")]), (1, [])):
        visit(page, f"/review/{game}?at={at}")
        page.locator("[data-key=analyse]").click()
        page.wait_for_selector(".move-advice")
        expect(page.locator(".other-verdict")).to_have_text(notes)


def test_the_graph_and_the_choices_appear_while_the_review_is_worked_out(devices, reviewed):
    game, review = reviewed
    judged = [
        choice | {"chances": chances, "slip": choice if choice["theme"] else None}
        for choice, chances in zip(review["choices"], review["chances"], strict=False)
    ]
    page = devices.open("/", size=PHONE)
    # The test feeds the stream, since a real review of two seats is over too soon to look at.
    page.evaluate("""() => {
      const real = fetch;
      const start = (stream) => { window.feed = (line) => stream.enqueue(new TextEncoder().encode(line)) };
      window.fetch = async (url, options) => {
        if (!`${url}`.endsWith("/review")) return real(url, options);
        window.fetch = real;
        return new Response(new ReadableStream({ start }));
      };
    }""")
    page.evaluate("(path) => void architects['ui/router.js'].go(path)", f"/review/{game}")
    wait_for(page, "() => Boolean(window.feed)")

    def feed(**line):
        page.evaluate("(line) => feed(line)", json.dumps(line) + "\n")

    for start, end in ((0, 9), (9, len(judged) - 1)):
        feed(total=len(judged), first=0, judged=judged[start:end])
        own = [choice for choice in judged[:end] if choice["seat"] == 0]
        expect(page.locator(".review-so-far .grade-links > *")).to_have_count(len(own))
        expect(page.locator(".slip")).to_have_count(sum(bool(choice["slip"]) for choice in own))
        points = page.locator("polyline").get_attribute("points").split()
        assert len(points) == end
        assert float(points[-1].split(",")[0]) == pytest.approx(100 * (end - 1) / len(judged), abs=0.01)
    assert page.locator(".slip").count() > 0
    feed(review=review)
    expect(page.locator(".grade-links a").first).to_be_visible()
