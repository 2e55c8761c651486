"""Asking for a seat and getting one back: what each device is offered, and what it is told."""

from playwright.sync_api import expect

from architects.locales import Text
from architects.server import keys
from tests.browser.joining import phone_of, tap
from tests.support.client import Device, open_table

# A toast goes after five seconds, which a slow machine may take to look at it.
KEEP_TOASTS = """() => {
  const later = setTimeout;
  window.setTimeout = (act, ms, ...more) => (ms === 5000 ? 0 : later(act, ms, ...more));
}"""


def english(key, **params):
    return Text(key, **params).render("en")


def ask_for(page, name):
    tap(page, "lobby.reclaim")
    page.locator("[data-sheet=reclaim]").get_by_text(name, exact=True).click()
    return page.locator("[data-sheet=claim] .let-in-number").inner_text()


def expect_told(page, key, **params):
    """Once the sheets have gone, since a toast is shown inside the top one."""
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("body > .toast")).to_have_text(english(key, **params))


def test_declined_moved_and_granted_outlast_their_sheets(devices):
    host = open_table(devices.server, "Mei")
    old, new = phone_of(devices, host.guest("Bo")), phone_of(devices, host.watcher())
    for page in (old, new):
        expect(page.locator(".lobby-seats li")).to_have_count(2)
        page.evaluate(KEEP_TOASTS)
    ask_for(new, "Bo")
    tap(old, "let_in.no")
    expect_told(new, "table.claim_declined")
    ask_for(new, "Bo")
    tap(old, "let_in.yes")
    expect_told(old, "table.seat_moved")
    expect_told(new, "claim.granted", name="Bo")


def test_a_host_cancels_and_then_allows_their_own_request(devices):
    host = open_table(devices.server, "Mei")
    host.guest("Bo")
    page = phone_of(devices, host)
    for answer, seats in (("let_in.withdraw", [0]), ("claim.take", [0, 1])):
        page.locator(".lobby-seats").get_by_text("Bo", exact=True).click()
        tap(page, "claim.ask")
        tap(page, answer)
        expect(page.locator("dialog")).to_have_count(0)
        you = host.look()["you"]
        assert (you["seats"], you["claim"]) == (seats, None)


def test_at_the_servers_own_computer_a_lost_seat_is_taken_back_with_a_tap(devices):
    page = phone_of(devices, open_table(devices.server, "Mei").watcher())
    tap(page, "lobby.reclaim")
    page.locator("[data-sheet=reclaim]").get_by_text("Mei", exact=True).click()
    tap(page, "claim.take")
    expect(page.locator(".lobby-seats li:has([data-tag=you]) b")).to_have_text("Mei")


def test_the_servers_own_computer_lets_a_phone_back_in(devices):
    phone = phone_of(devices, open_table(devices.server, "Mei").watcher(), secure=False)
    number = ask_for(phone, "Mei")
    expect(phone.locator("[data-sheet=claim]")).to_contain_text(english("shell.computer"))
    computer = devices.open("/computer")
    computer.locator(f'[data-request="{number}"]').locator('[data-key="let_in.yes"]').click()
    expect(phone.locator(".lobby-seats li:has([data-tag=you]) b")).to_have_text("Mei")


def test_a_token_that_was_refused_gives_its_seat_back_once_it_is_good_again(devices):
    """As when a backup from before the seat was taken is restored, and that is then undone."""
    host, key = open_table(devices.server, "Mei"), "k" * 32
    page = phone_of(devices, Device(devices.server, host.table, keys.new_access_token(host.table, key)))
    expect(page.locator('[data-key="lobby.sit"]')).to_be_visible()
    host.watcher().call("/seats", {"name": "Bo", "key": key})
    page.evaluate("localStorage['architects.tokensAgainAt'] = '1'")  # An hour has passed.
    page.reload()
    expect(page.locator(".lobby-seats li:has([data-tag=you]) b")).to_have_text("Bo")


def test_a_timer_that_would_have_a_bot_play_for_somebody_absent_is_asked_about(devices):
    host = open_table(devices.server, "Mei")
    host.guest("Bo")
    host.post("start")
    page = phone_of(devices, host)
    tap(page, "menu")
    page.locator("[data-menu=options]").click()
    page.locator("[name=cover_after]").select_option("30")
    expect(page.locator("[data-sheet=confirm]")).to_contain_text("Bo")
    assert host.look()["table"]["settings"]["cover_after"] is None
    tap(page, "options.despite_absence")
    expect(page.locator("[name=cover_after]")).to_have_value("30")
