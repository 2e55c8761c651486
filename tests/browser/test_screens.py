"""What holds on every screen, and what a turn must fit into."""

import pytest

from tests.browser import checks, tour_coverage
from tests.browser.devices import DESKTOP, PHONE, SMALL_PHONE, resize
from tests.browser.playing import next_offer, sit_down
from tests.browser.screens import NAMES, TOUR
from tests.browser.staging import first_asking, stage


def on_a_small_phone(page):
    resize(page, SMALL_PHONE)
    found = checks.spilling(page)
    resize(page, PHONE)
    return [f"at 320 px: {fault}" for fault in found]


# Traditional Chinese stands for both kinds: it has the same sentences, and some of its words are longer.
@pytest.mark.parametrize("part", TOUR, ids=lambda part: part.__name__)
@pytest.mark.parametrize(
    ("size", "language"), [(PHONE, "zh-Hant"), (DESKTOP, "en")], ids=["phone", "desktop"]
)
def test_every_screen_is_accessible_and_fits_its_width(devices, part, size, language):
    devices.expect_error("status of 404")
    faults, reached = {}, set()
    for name, page in part(devices, size=size, language=language, reduced_motion="reduce"):
        reached |= tour_coverage.showing(page)
        found = checks.axe_faults(page) + checks.small_targets(page) + checks.small_text(page)
        faults[name] = found + checks.spilling(page) + checks.too_wide(page)
        faults[name] += checks.order_dependent(page)
        faults[name] += checks.simplified_words(page)
        if size == PHONE and page.locator(".tabletop").count():
            faults[name] += on_a_small_phone(page)
    assert faults
    assert tour_coverage.REACHED_BY.get(part.__name__, set()) - reached == set()
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_tour_reaches_every_route_and_every_sheet_of_the_board():
    """A new one needs a stop on the tour, and its name under that part in `tour_coverage.py`."""
    promised = [tour_coverage.REACHED_BY.get(part.__name__, set()) for part in TOUR]
    assert {*tour_coverage.ROUTES, *tour_coverage.BOARD_SHEETS}.difference(
        *promised, tour_coverage.routes_off_tour()
    ) == set()
    assert {"/", "/guide"} < set(tour_coverage.ROUTES)
    assert {"log", "wonder", "menu"} < tour_coverage.BOARD_SHEETS


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_normal_turn_needs_no_scrolling_and_its_targets_are_44_px(devices, size, language):
    page = devices.open("/join", size=size, language=language)
    for seats in range(2, 8):
        for turn in (0, 17 * seats):
            stage(page, first_asking("pick", turn, seats), names=NAMES[:seats])
            assert checks.scrolling(page) + checks.small_targets(page) + checks.spilling(page) == [], (
                seats,
                turn,
            )
            page.keyboard.press("1")
            assert checks.scrolling(page) + checks.small_targets(page) == [], (seats, turn)


def test_the_checks_can_fail(devices):
    page = devices.open("/join", size=(300, 300))
    stage(page, first_asking("pick", 0, 7))
    page.evaluate("""document.body.append(Object.assign(document.createElement("button"), { id: "bare" }))""")
    assert checks.scrolling(page)
    page.evaluate("document.title = '进步标记'")
    assert checks.simplified_words(page) == ["进步标记"]
    page.evaluate("""document.styleSheets[1].insertRule("@layer board { .tabletop { position: static } }")""")
    assert any("static" in fault for fault in checks.order_dependent(page))
    assert any("bare" in fault for fault in checks.small_targets(page))
    assert any("button-name" in fault for fault in checks.axe_faults(page))
    page.evaluate("""() => {
      const style = "position: fixed; inset: 0; z-index: 99; color: #777; background: #888";
      Object.assign(bare, { textContent: "Grey on grey", ariaLabel: "Other words", style });
    }""")
    rules = {fault.partition(":")[0] for fault in checks.axe_faults(page)}
    assert {"color-contrast", "label-content-name-mismatch"} <= rules


@pytest.mark.parametrize("language", ["en", "zh", "zh-TW"])
def test_the_first_load_of_a_game_is_small_and_asks_no_other_host(devices, language):
    page = sit_down(devices, "Mei", *[{"bot": "normal"}] * 6, size=PHONE, language=language, first_visit=True)
    next_offer(page)
    loaded = checks.loaded(page)
    assert all(address.startswith(devices.server.url) for address in loaded)
    assert 50_000 < sum(loaded.values()) < 250_000
