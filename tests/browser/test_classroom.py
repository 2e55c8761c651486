"""Teaching a room: a teacher's phone, a TV and learners' phones, through the whole talk."""

import re

import pytest
from playwright.sync_api import expect

from architects.coach.talk.script import talk
from architects.locales import Text
from tests.browser.club_night import holding, phone_at
from tests.browser.devices import PHONE, reload, resize, wait_for
from tests.browser.joining import tap
from tests.browser.tour_coverage import check_off_tour
from tests.support.club import ClubDevice

TV = (1280, 720)
NEXT = "[data-key=next]"

# What sticks out of the picture or the screen.
_OUTSIDE = """() => {
  const beyond = (inner, outer) => {
    const [a, b] = [inner, outer].map((each) => each.getBoundingClientRect());
    return a.width && Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) > 3;
  };
  const parts = { ".talk-stage": "li, .card, .paper, .panel, .ring-seat, .token", ".talk": "h2 span, p" };
  return Object.entries(parts).flatMap(([outer, inner]) => {
    const frame = document.querySelector(outer);
    const found = [...frame.querySelectorAll(inner)].filter((each) => beyond(each, frame));
    return found.map((each) => `${each.className} ${each.textContent}`);
  });
}"""


def at(page, slide):
    page.wait_for_selector(f"[data-slide={slide}]:not([data-playing])")


def type_code(page, shown):
    page.locator("input[name=code]").fill(shown.inner_text())


@pytest.mark.parametrize(("rules", "language", "tokens"), [("official", "en", "1"), ("club", "zh", "2")])
def test_a_teacher_takes_five_through_the_talk_from_a_phone(devices, rules, language, tokens):
    device = {"language": language, "secure": False}
    phone = devices.open("/teach", size=PHONE, **device)
    for key in ("seats-5", f"rules-{rules}", "classroom.start_remote", "classroom.pair.tv"):
        phone.locator(f'[data-key="{key}"]').click()
    tv = devices.open("/join", size=TV, **device)
    type_code(tv, phone.locator("[data-sheet=pairing] .invite-code"))
    phone.locator("[data-sheet=pairing]").wait_for(state="detached")
    learner = devices.open("/join", size=PHONE, **device)
    type_code(learner, tv.locator(".invite-code"))

    slides = [slide for slides in talk(5, rules).values() for slide in slides]
    for slide in slides:
        if slide.name in ("lay_conflict", "how_many"):
            reload(tv)
        if slide.name in ("science", "how_many"):
            reload(phone)
        at(tv, slide.name)
        caption, line = (
            Text(f"talk.{slide.words}{end}", **slide.facts).render(language) for end in ("", ".say")
        )
        expect(tv.locator(".talk-caption")).to_have_text(caption)
        expect(phone.locator(".remote-line")).to_contain_text(line)
        assert tv.evaluate(_OUTSIDE) == [], slide.name
        if slide.name == "lay_conflict":
            pieces = [tv.locator(each).count() for each in (".ring-seat", ".ring-deck", "[data-side=peace]")]
            assert pieces == [5, 5, 5]
        if slide.name == "how_many":
            learner.locator('.question-option[data-key="2"]').click()
            expect(phone.locator(".remote-count")).to_contain_text("1")
            reload(learner)
            expect(learner.locator("[aria-pressed=true]")).to_have_attribute("data-key", "2")
            assert learner.locator(".question-tick").count() == tv.locator(".talk-votes").count() == 0
        if slide.name == "how_many_answer":
            expect(tv.locator("[data-verdict=right] .question-count")).to_contain_text(tokens)
            votes = tv.locator(".talk-votes + b").all_inner_texts()
            assert [re.sub(r"\D", "", each) for each in votes] == ["0", "0", "1"]
            verdict = "classroom.you_were_right" if tokens == "2" else "classroom.you_were_wrong"
            expect(learner.locator(".quiz-status")).to_have_text(Text(verdict).render(language))
        if slide is not slides[-1]:
            phone.locator(f"{NEXT}:not([aria-busy])").click()

    expect(learner.locator('[data-key="classroom.guide"]')).to_be_visible()
    tv.locator('[data-key="classroom.play"]').click()
    tv.wait_for_url("**/t/*")
    table = devices.server.http.get(f"/api/v1/tables/{tv.url.rpartition('/')[2]}").json()["table"]
    assert any(table["settings"]["rules"].values()) == (rules == "club")


def test_one_screen_is_driven_by_keys_and_taps(devices):
    tv = devices.open("/teach?seats=2", size=TV, double_taps=True, reduced_motion="reduce")
    tv.locator('[data-key="classroom.start_here"]').click()
    expect(tv.locator(".talk-line")).to_contain_text("Welcome!")
    twice = "(key) => [1, 2].forEach(() => dispatchEvent(new KeyboardEvent('keydown', { key })))"
    tv.evaluate(twice, "PageDown")
    at(tv, "goal")
    tv.locator(".talk-stage").dblclick()
    at(tv, "lay_wonders")
    tv.keyboard.press("ArrowLeft")
    at(tv, "goal")
    tv.keyboard.press("6")
    at(tv, "horns")
    assert tv.evaluate("document.getAnimations().length") == 0
    tv.keyboard.press("n")
    expect(tv.locator(".talk-words .unseen")).to_contain_text("Every red card")

    resize(tv, (1920, 1080))
    assert tv.evaluate(_OUTSIDE) == []
    check_off_tour(tv, "/teach/:id/tv")

    # A learner who opens the TV's address can only watch.
    watcher = devices.open(tv.url, size=TV)
    at(watcher, "horns")
    watcher.keyboard.press("ArrowRight")
    expect(watcher.locator(".toast")).to_contain_text("does not drive")
    tv.keyboard.press("7")
    at(watcher, "cat")


def test_an_evenings_lesson_reaches_a_late_tv_can_be_resumed_and_leaves_nothing_behind(devices):
    organiser = ClubDevice.found(devices.server).open_evening(["Al", "Bo"])
    organiser.change_club("token_names", names={"culture": "Music"})
    evening = f"/evening/{organiser.evening}"
    mei = organiser.stranger().check_in("Mei", beginner=True)
    organiser.command("teach", people=[organiser.person("Mei")], teacher=organiser.person("Al"))
    teacher = holding(phone_at(devices, evening), organiser, f"{evening}?tab=console")
    learner = holding(phone_at(devices, evening), mei, evening)
    tap(teacher, "teaching.lesson")
    at(teacher, "welcome")
    tv = devices.open(f"{evening}/tv", size=TV)
    at(tv, "welcome")
    tap(learner, "teaching.quiz")

    teacher.go_back()
    tap(teacher, "teaching.lesson.resume")
    at(teacher, "welcome")
    teacher.keyboard.press("3")
    expect(tv.locator(".talk-offers")).to_contain_text("Music")

    tap(teacher, "menu")
    tap(teacher, "classroom.end")
    expect(tv.locator(".tv-evening")).to_be_visible()
    expect(learner.locator(".own-seat")).to_be_visible()
    expect(learner.locator('[data-key="teaching.quiz"]')).to_have_count(0)

    # A second lesson, which the TV leaves by itself and is not sent back to.
    tap(teacher, "teaching.lesson")
    at(tv, "welcome")
    tap(tv, "menu")
    tap(tv, "classroom.to_evening")
    expect(tv.locator(".tv-evening")).to_be_visible()
    reload(tv)
    expect(tv.locator(".tv-evening")).to_be_visible()


def test_an_example_is_played_out_and_can_be_replayed(devices):
    tv = devices.open("/teach", size=TV, settings={"pace": "fast"})
    tv.locator('[data-key="classroom.start_here"]').click()
    at(tv, "welcome")
    tv.keyboard.press("7")
    at(tv, "cat")
    expect(tv.locator('[data-seat="0"] .talk-cat')).to_have_count(1)
    tv.evaluate("""() => new MutationObserver(() => (window.flown ||= Boolean(
      document.querySelector(".talk-centre .talk-cat") && document.querySelector(".board-sky .flying-cat")
    ))).observe(document.body, { subtree: true, childList: true })""")
    tv.keyboard.press("r")
    wait_for(tv, "() => window.flown")
