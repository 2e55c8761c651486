"""The guided first game."""

import pytest
from playwright.sync_api import expect

from architects.coach.guide import script
from architects.locales import Text
from tests.browser.devices import DESKTOP, PHONE, keep_note, reload, resize, visit
from tests.browser.playing import board, click_move, next_offer
from tests.browser.sight import SIDEWAYS_PHONE, TINY_PHONE, out_of_sight, overlapping
from tests.browser.touching import double_tap, now, wait_until

LESSONS = [
    step for steps in script.chapters("decor").values() for step in steps if isinstance(step, script.Lesson)
]

# The stage costs on the learner's wonder that the cat's pawn lies over.
COSTS_UNDER_THE_CAT = """() => {
  const cat = document.querySelector("[data-part=you] [data-part=cat]").getBoundingClientRect();
  const apart = (box) =>
    box.right <= cat.left || box.left >= cat.right || box.bottom <= cat.top || box.top >= cat.bottom;
  const costs = [...document.querySelectorAll("[data-part=you] .stage-tag")];
  return costs.filter((cost) => !apart(cost.getBoundingClientRect())).map((cost) => cost.textContent);
}"""
# How many visible elements each of the lesson's pointers rings by itself.
RINGS = """() => {
  const guide = document.querySelector(".guide");
  const { look = "", point } = guide.dataset;
  const ringed = (names) => {
    Object.assign(guide.dataset, names);
    const parts = [...guide.querySelectorAll(".tabletop :not(svg *)")];
    const glows = (part) =>
      [null, "::after"].some((pseudo) => getComputedStyle(part, pseudo).animationName === "guide-glow");
    return parts.filter((part) => glows(part) && part.checkVisibility());
  };
  const looks = (look.match(/\\w+/g) ?? []).map((part) => [part, { look: part, point: "" }]);
  const pointers = point?.startsWith("take") ? [...looks, [point, { look: "", point }]] : looks;
  const counts = pointers.map(([name, names]) => [name, ringed(names).length]);
  Object.assign(guide.dataset, { look, point: point ?? "" });
  return Object.fromEntries(counts);
}"""


def reach(page, lesson):
    page.wait_for_selector(f"[data-lesson={lesson}]")


def follow(page, lessons):
    for lesson in lessons:
        reach(page, lesson.name)
        rings = page.evaluate(RINGS)
        assert set(lesson.look) <= set(rings), lesson.name
        assert all(rings.values()), (lesson.name, rings)
        if lesson.move:
            click_move(page, lesson.move)
        else:
            page.keyboard.press("Enter")


def resume_at(page, lesson):
    page.wait_for_selector("main > *")
    keep_note(page, "guide", {"lesson": lesson})
    visit(page, "/guide")
    reach(page, lesson)


@pytest.mark.parametrize(("language", "size"), [("en", DESKTOP), ("zh", PHONE)])
def test_the_guided_game_is_resumed_finished_and_leads_into_an_easy_game(devices, language, size):
    page = devices.open(size=size, language=language)
    page.locator("[data-key=guide]").click()
    follow(page, LESSONS[:9])
    reach(page, LESSONS[9].name)
    reload(page)
    follow(page, LESSONS[9:-1])
    reach(page, "score")
    reload(page)
    expect(page.locator("[data-part=verdict]")).to_have_text(Text("finale.you_win").render(language))
    page.locator('[data-sheet=finale] [data-key="guide.play"]').click()
    page.wait_for_selector("architects-board:not(.guide *)")
    next_offer(page)
    bots = board(page).evaluate("(board) => board.position.seats.map((seat) => seat.bot)")
    assert bots == [None, "level-2"]
    assert page.evaluate("localStorage.getItem('architects.notes.guide')") == "{}"


def test_the_guide_lets_no_wrong_move_through_and_can_be_skipped(devices):
    page = devices.open("/guide")
    follow(page, LESSONS[:1])
    reach(page, "left")
    page.locator("[data-side=right]").click()
    expect(page.locator(".guide-heading[data-aside]")).to_have_text("Try the left deck this time.")
    expect(page.locator(".guide")).to_have_attribute("data-lesson", "left")
    page.locator('[data-key="guide.skip"]').click()
    page.locator('[data-sheet=skip] [data-key="guide.play"]').click()
    page.wait_for_url("**/t/*")


def test_a_double_tap_on_next_goes_one_step_and_opens_nothing(devices):
    page = devices.open("/join", size=PHONE, settings={"pace": "normal"}, double_taps=True)
    # What comes under the finger: the next lesson's own Next, and the log's button.
    for lesson, following in (("victory", "peace"), ("built", "blind")):
        resume_at(page, lesson)
        wait_until(page, now(page) + 0.7)  # The learner reads the lesson.
        double_tap(page, "[data-part=next]")
        expect(page.locator(".guide[data-lesson]")).to_have_attribute("data-lesson", following)
        expect(page.locator("dialog[open]")).to_have_count(0)


def test_what_the_cat_speaks_of_is_in_sight_on_the_smallest_screens(devices):
    page = devices.open("/join", size=TINY_PHONE, language="zh")
    resume_at(page, "token")
    for size in (SIDEWAYS_PHONE, TINY_PHONE):
        resize(page, size)
        assert out_of_sight(page, "[data-part=confirm], [data-part=speech]") == [], size
    resume_at(page, "finish")
    assert out_of_sight(page, ".deck[data-side=left]") == []
    page.keyboard.press("1")
    page.wait_for_selector("[data-part=confirm]")
    for size in (TINY_PHONE, SIDEWAYS_PHONE, PHONE, DESKTOP):
        resize(page, size)
        assert out_of_sight(page, "[data-part=confirm], [data-part=speech]") == [], size
        assert page.evaluate(COSTS_UNDER_THE_CAT) == [], size


def test_sideways_beside_the_cat_no_token_lies_on_another(devices):
    page = devices.open("/guide", size=(640, 320))
    reach(page, "welcome")
    for size in ((640, 320), (736, 360)):
        resize(page, size)
        assert overlapping(page, ".offer :is(.token, b), .conflict-tokens .art, .resting-cat") == [], size


def test_after_the_battle_the_cat_quotes_no_shields_that_are_gone(devices):
    page = devices.open("/join", language="zh")
    resume_at(page, "victory")
    players = board(page).evaluate("(board) => board.position.view.players")
    assert [(player["shields"], player["victories"]) for player in players] == [(0, 2), (1, 0)]
    expect(page.locator("[data-part=speech]")).to_have_text(
        "打赢啦，得一个胜利标记！刚才你的武力值是对手的两倍，所以再得一个。每个值3分。"
    )
