"""What is a player's, in the pocket edition: the deal, My page, a second player and the file."""

from playwright.sync_api import expect

from tests.browser.devices import visit, wait_for
from tests.browser.playing import play_by_clicking
from tests.pocket.phones import tap

FACE = """() => {
  const key = Object.keys(localStorage).find((each) => each.endsWith(".players"));
  return JSON.parse(localStorage[key])[0].face;
}"""


def test_a_deal_is_compared_studied_and_handed_to_a_second_player_who_outlasts_local_storage(phones):
    page = phones.open("#/me")
    expect(page.locator("[data-key=account]")).to_have_attribute("href", "#/file")
    tap(page, "deal")
    tap(page, "deal.play")
    play_by_clicking(page)
    assert wait_for(page, FACE)  # Though the home page, which would ask for it, has not been shown.
    tap(page, "deal.see_results")
    expect(page.locator(".deal-bar[data-who=level]")).to_have_count(10)
    expect(page.locator(".deal-bar[data-who=you]")).not_to_contain_text("No. 1")

    visit(page, "/me")
    expect(page.locator(".me-accuracy circle")).to_have_count(1)
    with page.expect_download() as saved:
        tap(page, "file.download")

    tap(page, "account")
    expect(page.locator("[data-key='account.switch']")).to_be_visible()
    for key in ("account.key", "account.link", "account.sign_out"):
        expect(page.locator(f"[data-key='{key}']")).to_have_count(0)
    tap(page, "account.switch")
    tap(page, "who.add")
    page.locator("dialog [name=name]").fill("Bo")
    tap(page, "who.add.submit")
    expect(page.locator("[data-key=who]")).to_have_text("Bo")
    visit(page, "/me")
    expect(page.locator(".me-welcome")).to_be_visible()
    page.locator("[data-key='file.load']").set_input_files(saved.value.path())
    expect(page.locator(".me-games > li")).to_have_count(1)

    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator(".me-who h2")).to_have_text("Bo")
    expect(page.locator(".me-games > li")).to_have_count(1)
