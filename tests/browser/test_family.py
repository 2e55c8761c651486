"""An adult and a child on one tablet: fixed places, the simple view, the hand-over step and the result."""

import re

from playwright.sync_api import expect

from architects.locales import LANGUAGES, catalogue
from tests.browser.devices import PHONE, visit
from tests.browser.family_table import CHILD, TABLET, VOICES, family, has_secret, play_until
from tests.browser.home_menus import from_menu
from tests.browser.playing import board, click_move, next_offer, press
from tests.support.client import open_table

SIGNS = re.compile(r".{0,20}(?:[%％+＋×≈≠=/<>]|\d of the \d)")
ANDROID_PHONE = {"userAgent": "Mozilla/5.0 (Linux; Android 10; K) Mobile MicroMessenger/8.0"}
ANDROID_TABLET = {"userAgent": "Mozilla/5.0 (X11; Linux x86_64)", "platform": "Linux armv81"}

# All that can be read or heard, hidden or not.
ALL_WORDS = """() => {
  const labelled = [...document.querySelectorAll("[aria-label], [title]")];
  const labels = labelled.map((each) => `${each.ariaLabel} ${each.title}`);
  const texts = [...document.querySelectorAll("body > :not(noscript)")].map((each) => each.textContent);
  return [...texts, ...labels, ...spoken].join(" ");
}"""

LOOK = f"""() => {{
  const board = document.querySelector("architects-board");
  const place = (part) => [part.dataset.deck ?? part.dataset.wonder, part.offsetLeft, part.offsetTop];
  const places = [...board.querySelectorAll(".seat, .deck")].map(place).join();
  const {{ seats, view }} = board.scene;
  return {{ name: seats[view.seat].name, picking: view.asked === "pick", places, words: ({ALL_WORDS})() }};
}}"""


def tap(page, *keys):
    for key in keys:
        press(page, f'[data-key="{key}"]')


def words_of_every_sheet(page):
    words = []
    for opener in (
        ".seat[aria-current]",
        ".seat:not([aria-current])",
        ".tray",
        ".offer",
        ".conflict",
    ):
        page.locator(opener).first.dispatch_event("click")
        page.wait_for_selector("dialog[open]")
        words.append(page.evaluate(ALL_WORDS))
        page.keyboard.press("Escape")
    # The log is opened from the menu, since the action bar does not offer it while the child has the cat.
    page.get_by_role("button", name="Menu").dispatch_event("click")
    page.locator("[data-menu=log]").dispatch_event("click")
    page.wait_for_selector("dialog[data-sheet=log]")
    words.append(page.evaluate(ALL_WORDS))
    page.keyboard.press("Escape")
    return " ".join(words)


def test_an_adult_and_a_child_play_to_the_end_and_the_child_sees_no_percentage(devices):
    page = devices.open(size=TABLET, has_touch=True, reduced_motion="reduce", settings={"sound": True})
    page.evaluate(VOICES)
    from_menu(page, "family")
    tap(page, "wonder-0", "babylon", "head-start-0", "two-stages")
    page.locator("[name=name-0]").fill("Bo")
    page.locator("[name=name-1]").fill("Mei")
    tap(page, "start")
    expect(page.locator('.seat[data-wonder=babylon] [data-help="head-start"]')).to_be_visible()

    seen, places, tapped, made = {"Bo": [], "Mei": []}, set(), [], 0
    while offer := next_offer(page, made):
        look = page.evaluate(LOOK)
        seen[look["name"]].append(look["words"])
        if look["picking"]:
            places.add(look["places"])
            tapped.append(page.get_attribute(f'[data-move="{offer["move"]}"]', "data-deck"))
        if look["name"] == "Mei":
            assert page.locator("[data-key=hint]").count() == 0
            page.keyboard.press("2")  # The odds of a blind draw, which must not be left for the child.
        elif len(seen["Bo"]) % 6 == 1:
            tap(page, "hint")
            page.wait_for_selector(".hint-star", state="attached")
            page.keyboard.press("2")
            seen["Bo"].append(page.evaluate(ALL_WORDS))
        elif made > 3 and "sheets" not in seen:
            seen["sheets"] = [words_of_every_sheet(page)]
        click_move(page, offer["move"])
        made += 1

    praise = page.locator("[data-part=praise]")
    expect(praise).to_contain_text("Well done, Bo!")
    expect(praise.locator("li").first).to_be_visible()
    expect(page.locator("[data-part=family]")).to_contain_text("Head start (2 stages already built)")
    assert page.locator("[data-key=review]").count() == 0
    assert SIGNS.findall(" ".join([*seen["Bo"], *seen["sheets"], page.evaluate(ALL_WORDS)])) == []
    assert any("%" in words for words in seen["Mei"])
    assert len(places) == 1
    log = board(page).evaluate("(board) => board.scene.log")
    assert [event["deck"] for event in log if event.get("via") == "turn"] == tapped
    assert {"Bo, take a card!", "Well done, Bo!"} <= set(page.evaluate("spoken"))

    tap(page, "home")
    visit(page, "/me")
    page.locator("[data-part=finished] button").click()
    tap(page, "me.replay")
    expect(page.locator("[data-part=family]")).to_contain_text("counts for no rating")


def test_on_android_the_voice_speaks_no_name(devices):
    host = family(devices.server, CHILD | {"name": "Zed"}, CHILD | {"name": "Quinn"})
    play_until(host, has_secret)
    page = devices.open("/join", settings={"sound": True}, tokens={host.table: host.token})
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setUserAgentOverride", ANDROID_TABLET)
    page.wait_for_selector("form")
    page.evaluate(VOICES)
    visit(page, f"/t/{host.table}")
    expect(page.locator("[data-part=hand-over]")).to_contain_text(re.compile("Over to (Zed|Quinn)"))
    wonder = board(page).evaluate("(board) => board.scene.view.players[0].wonder").capitalize()
    tap(page, "keep-covered")
    page.wait_for_function("(line) => spoken.includes(line)", arg=f"{wonder}, take a card!")
    device.send("Emulation.setUserAgentOverride", ANDROID_PHONE)
    play_until(host, lambda game: game["view"]["is_over"])
    host.disconnect()
    page.wait_for_function("(line) => spoken.includes(line)", arg=f"Well done, {wonder}!")
    spoken = page.evaluate("spoken")
    assert f"Over to {wonder}" in spoken
    assert re.findall("Zed|Quinn", " ".join(spoken)) == []


def test_the_cats_card_waits_for_its_player_and_is_never_spoken(devices):
    host = family(devices.server, CHILD | {"name": "Bo"}, CHILD | {"name": "Li"})
    card = play_until(host, has_secret)["view"]["decks"]["central"]["top"]
    page = devices.open(
        f"/t/{host.table}", tokens={host.table: host.token}, size=PHONE, settings={"sound": True}
    )
    step, shown = page.locator("[data-part=hand-over]"), page.locator("[data-side=central] [data-card]")

    def is_guarded():
        expect(step).to_contain_text("Over to")
        page.keyboard.press("2")
        page.keyboard.press("Enter")
        for part in (
            ".action-bar",
            "[data-key=show-card]",
        ):  # The last player's tap, and a stray one after it.
            page.locator(part).dispatch_event("click")
        return step.is_visible() and shown.count() == page.locator("[data-move]").count() == 0

    def lock_the_screen():
        page.evaluate("""() => {
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
          delete document.hidden;
        }""")

    for leave in (page.reload, lambda: (visit(page, "/join"), page.go_back()), lock_the_screen):
        assert is_guarded()
        tap(page, "show-card")
        expect(shown).to_have_attribute("data-card", card)
        leave()
    assert is_guarded()

    page.evaluate(VOICES)
    tap(page, "show-card")
    second_tab = page.context.new_page()
    second_tab.goto(page.url)
    expect(second_tab.locator("[data-part=hand-over]")).to_be_visible()
    assert second_tab.locator("[data-side=central] [data-card]").count() == 0
    second_tab.close()

    tap(page, "hint")
    page.wait_for_selector(".hint-star")
    page.keyboard.press("2")
    assert page.evaluate("spoken.slice(-2)") == ["Look for the star!", "Shh! The cat's secret card."]
    tap(page, "read-aloud")
    page.keyboard.press("1")
    assert page.evaluate("spoken.at(-1)") == "Shh! The cat's secret card."
    host.disconnect()


def test_the_tv_marks_a_family_game_and_who_has_help(devices):
    host = family(devices.server, CHILD | {"name": "Bo"}, "Mei")
    tv = devices.open(f"/tv/{host.table}")
    expect(tv.locator('[data-seat="0"] .help-badge')).to_have_count(2)
    assert tv.locator('[data-seat="1"] .help-badge').count() == 0
    play_until(host, lambda game: game["view"]["is_over"])
    expect(tv.locator("[data-part=family]")).to_contain_text("counts for no rating")
    host.disconnect()


def test_the_result_names_the_help_that_was_given_and_not_the_tables_own_hints(devices):
    host = open_table(devices.server, {"name": "Bo", "simple": True}, "Mei", start=True, hints=True).connect()
    page = devices.open(f"/t/{host.table}", tokens={host.table: host.token}, reduced_motion="reduce")
    tap(page, "menu")
    page.locator("[data-menu=family]").click()
    for on in (False, True):
        page.locator('[name="hints-s2"]').click()
        host.until(lambda state, on=on: state["table"]["seats"][1]["hints"] == on)
    page.keyboard.press("Escape")
    host.command("help", seat_id="s1", simple=False)
    play_until(host, lambda game: game["view"]["is_over"])
    expect(page.locator("[data-part=family] p")).to_have_text(["Bo: Simple view"])
    expect(page.locator("[data-part=praise]")).to_contain_text("Well done, Bo!")
    host.disconnect()


def test_the_simple_words_have_no_signs_and_replace_words_that_exist():
    for language in LANGUAGES:
        words = catalogue(language)
        simple = {
            key: entry for key, entry in words.items() if key.startswith(("simple.", "feat.", "family."))
        }
        assert [key for key, entry in simple.items() if SIGNS.search(str(entry))] == []
        replaced = [key[7:] for key in simple if re.match(r"simple\.(?!fact|hint|secret)", key)]
        assert set(replaced) <= set(words)
