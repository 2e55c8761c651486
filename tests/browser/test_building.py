"""A stage's close-up and a finished wonder's celebration: they show, and they hold nobody up."""

from functools import cache

import pytest
from playwright.sync_api import expect

from architects.game.names import WONDERS
from tests.browser.devices import PHONE, awaited, wait_for
from tests.browser.joining import MOVING
from tests.browser.playing import board
from tests.browser.staging import played_until, position_of, show
from tests.support.client import Device, call

SLOW = {"settings": {"pace": "slow"}}
FINALE = "[data-sheet=finale]"
# Shows a position, and notes what the sky then holds and what is animated there. `clicks` skips it at once.
WATCH = """([position, clicks]) => new Promise((done) => {
  const seen = { signs: [], properties: [], text: "" };
  const watcher = new MutationObserver(() => {
    for (const sign of board.sky.children) seen.signs.push(sign.className);
    for (const { effect } of board.sky.getAnimations({ subtree: true })) {
      if (effect.target.closest(".close-up, .celebration"))
        seen.properties.push(...effect.getKeyframes().flatMap(Object.keys));
    }
    const shown = board.sky.querySelector(clicks);
    seen.text += shown?.textContent ?? "";
    shown?.click();
  });
  watcher.observe(board.sky, { childList: true });
  board.show(position);
  board.settled().then(() => done({ ...seen, left: board.sky.children.length }, watcher.disconnect()));
})"""
KEYFRAME_TIMING = {"offset", "computedOffset", "easing", "composite"}


def builds(game, stages):
    """Whether seat 0's left card is the last that it needs for this many stages, with no other question."""
    if game.to_move != 0 or len(game.view(0).players[0].built) != stages - 1:
        return False
    if game.view(0).asked != "pick" or "take left" not in map(str, game.legal_moves()):
        return False
    after = game.copy()
    after.play("take left")
    return len(after.view(0).players[0].built) == stages and (stages < 5 or after.is_over)


@cache
def about_to_build(wonder, stages):
    return played_until(lambda game: builds(game, stages), wonders=[wonder, None])


def watch(page, wonder, stages, clicks=":not(*)", loaded=lambda: None):
    before = about_to_build(wonder, stages)
    after = before.copy()
    after.play("take left")
    game = {"game": f"{wonder} {stages}"}
    show(page, position_of(before) | game)
    loaded()
    return awaited(page, WATCH, [position_of(after) | game, clicks])


def wait_for_celebration(page):
    page.evaluate('architects["kit/loader.js"].load("board/animation/building/celebration.js").then(() => 1)')


def test_a_close_up_outlasts_its_move_takes_no_taps_then_and_is_gone_after_one(devices):
    page = devices.open("/join", size=PHONE, **SLOW)
    skipped = watch(page, "giza", 1, clicks=".close-up")
    assert ("+4" in skipped["text"], skipped["left"]) == (True, 0)
    assert set(skipped["properties"]) - KEYFRAME_TIMING == {"transform", "opacity"}

    page.evaluate("""board.addEventListener("settled", () => {
      const closeUp = board.querySelector(".close-up");
      if (!closeUp) return;
      const { pointerEvents } = getComputedStyle(closeUp);
      board.querySelector(".tabletop").click();
      window.afterwards = [pointerEvents, board.sky.children.length];
    })""")
    watch(page, "giza", 2)
    assert page.evaluate("afterwards") == ["none", 0]


def test_each_wonder_is_celebrated_before_the_scores_and_a_tap_goes_on_to_them(devices):
    page = devices.open("/join", size=PHONE, settings={"pace": "fast"})
    for wonder in WONDERS:
        seen = watch(page, wonder, 5, clicks=".celebration", loaded=lambda: wait_for_celebration(page))
        assert "You have finished your wonder!" in seen["text"]
        assert set(seen["properties"]) - KEYFRAME_TIMING == {"transform", "opacity"}
        assert seen["left"] == 0
        expect(page.locator(FINALE)).to_be_visible()


@pytest.mark.parametrize("options", [MOVING, {"settings": {"pace": "fast"}, "reduced_motion": "reduce"}])
def test_the_instant_pace_and_reduced_motion_go_without_and_do_not_load_it(devices, options):
    page = devices.open("/join", size=PHONE, first_visit=True, **options)
    assert not {"close-up", "celebration"} & set(watch(page, "giza", 5)["signs"])
    expect(board(page)).to_have_attribute("data-state", "over")
    assert not page.evaluate("Object.keys(architects).some((name) => name.endsWith('/celebration.js'))")


def test_the_tv_celebrates_and_then_shows_the_scores_with_the_animals_farewell(devices):
    wanted = {"position": about_to_build("giza", 5).view(0).position(), "seat": 0, "bots": ["level-6"]}
    opened = call(devices.server, "/analysis/table", wanted)
    tv = devices.open(f"/tv/{opened['table']}", settings={"pace": "fast"})
    wait_for(tv, "() => Object.keys(architects).some((name) => name.endsWith('/celebration.js'))")
    tv.evaluate("""new MutationObserver(() => {
      if (document.querySelector(".celebration"))
        window.scoresUnder ??= !!document.querySelector(".tv-finale");
    }).observe(document.body, { childList: true, subtree: true })""")
    player = Device(devices.server, opened["table"], opened["token"]).connect()
    player.move("take left")
    player.disconnect()
    expect(tv.locator(".tv-finale .farewell")).to_contain_text("Fox")
    assert tv.evaluate("scoresUnder") is False
    expect(tv.locator(".tv-sky > *")).to_have_count(0)
