"""The edition's page with no Python behind it: its addresses, what it leaves out, installing and licences."""

import pytest
from playwright.sync_api import expect

from architects.locales import Text
from tests.browser import checks
from tests.browser.devices import SMALL_PHONE, visit
from tests.pocket.phones import tap

IPHONE = (
    """Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } })"""
)
OFFER_TO_INSTALL = """() => {
  const prompt = async () => (window.prompted = dispatchEvent(new Event("appinstalled")));
  dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
}"""


@pytest.fixture(autouse=True)
def without_python(host, phones):
    host.lets_through = lambda path: not path.startswith("/python/")
    phones.expect_error("ERR_EMPTY_RESPONSE|ERR_CONNECTION|Failed to fetch|Fetch API cannot load")


def test_addresses_are_in_the_hash_and_what_needs_other_devices_says_how_to_get_it(phones, host):
    page = phones.open("index.html?from=singlemessage#/rules/wonders", first_start=True)
    expect(page.get_by_role("heading", name="Giza")).to_be_visible()
    page.locator('a[href="#/"]').first.click()
    expect(page).to_have_url(f"{host.url}index.html?from=singlemessage#/")
    others = Text("pocket.others").render("en")
    expect(page.locator(".pocket-panel")).to_contain_text(others)
    page.go_back()
    expect(page.get_by_role("heading", name="Giza")).to_be_visible()
    page.go_forward()

    offered = set()
    for entry in ("games", "learn", "box", "me"):
        page.locator(f"[data-entry={entry}]").click()
        rows = page.locator(f"[data-sheet=menu-{entry}] [data-key]")
        expect(rows.first).to_be_visible()
        offered |= set(rows.evaluate_all("(rows) => rows.map((row) => row.dataset.key)"))
        expect(page.locator("a:not([href^='#/'])")).to_have_count(0)
        page.keyboard.press("Escape")
    assert offered >= {"family", "rules", "score", "settings"}
    assert offered.isdisjoint({"together", "join", "club", "computer"})

    for path in ("/join", "/j/123456", "/club", "/evening/e", "/tv/t", "/computer", "/sign-in"):
        visit(page, path)
        assert others in page.locator("main").text_content(), path
    page.evaluate("location.hash = '#//example.org/nowhere'")
    expect(page.get_by_role("alert")).to_contain_text("no page at this address")


def test_somebody_who_has_played_elsewhere_is_offered_their_file_at_once(phones):
    page = phones.open(first_start=True)
    tap(page, "thats-me")
    expect(page.locator("[data-key='file.load']")).to_be_attached()


def test_a_phone_from_taiwan_gets_traditional_chinese_even_if_it_cannot_run_the_game(phones):
    page = phones.open(language="zh-TW", script="delete window.WebAssembly", first_start=True)
    expect(page.locator(".pocket-dialog p")).to_have_text(
        [Text("pocket.cannot_run").render(language) for language in ("en", "zh-Hant")]
    )
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["manifest"]["name"] == "七大奇蹟：建築師"
    assert checks.simplified_words(page) == []


def test_it_can_be_installed_under_its_chinese_name_and_shows_its_licences(phones):
    page = phones.open(language="zh", size=SMALL_PHONE, script=IPHONE, first_start=True)
    panel = page.locator(".pocket-panel")
    expect(panel).to_contain_text(Text("pocket.install.ios").render("zh"))
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], Text("app.game").render("zh"))

    page.evaluate(OFFER_TO_INSTALL)
    panel.scroll_into_view_if_needed()
    assert checks.too_wide(page) + checks.small_targets(page) + checks.axe_faults(page) == []
    tap(page, "pocket.install")
    expect(panel).not_to_contain_text("主屏幕")
    assert page.evaluate("prompted")

    tap(page, "pocket.licences")
    page.locator("summary", has_text="numpy").click()
    expect(page.locator("details[open]")).to_contain_text("NumPy Developers")
    assert checks.too_wide(page) == []
