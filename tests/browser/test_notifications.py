"""Chromium's own service worker shows what the server sent, and opens the game, under a base path.

The browser must not reach a real push service. So it resolves no host, `subscribe` gives a subscription
to a service on loopback, and the test carries what that service received to the worker.
"""

import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.devices import FAST, PATIENCE_MS, PHONE, UNHURRIED, UNPAINTED, awaited, visit, wait_for
from tests.browser.joining import tap
from tests.server.notifications.notifying_site import command, take_turn
from tests.support.documented_proxy import documented_proxy
from tests.support.player_device import PlayerDevice
from tests.support.push_service import PushService, Subscriber
from tests.support.server import Server
from tests.support.waiting import free_port, wait_until

BASE = "/games/architects"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"
)
LIKE_IOS = "delete window.PushManager; delete window.Notification; navigator.standalone = false"

SUBSCRIBE = """PushManager.prototype.subscribe = async (options) => {
  window.subscribedWith = options;
  return SUBSCRIPTION;
}"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# It also lets that time pass.
DAYS_UNTIL_ASKED = """() => {
  const { recall, remember } = architects["kit/storage.js"];
  const days = (recall("notificationsAskAt") - Date.now()) / 86_400_000;
  remember("notificationsAskAt", Date.now() - 1);
  architects["kit/drawing/draw.js"].redraw();
  return days;
}"""
SHOWN = "async () => (await registration.getNotifications()).map(({ title, renotify }) => [title, renotify])"
# Playwright cannot click a notification, so the worker is given the event. It may then open no window, so
# this returns the address that it would open. Tabs have as long as they need to answer, if `patient`.
CLICK = """async (patient) => {
  const [[notification], timer] = [await registration.getNotifications(), setTimeout];
  let opened = null;
  clients.openWindow = (url) => (opened = url);
  if (patient) self.setTimeout = () => {};
  const click = new NotificationEvent("notificationclick", { notification });
  await new Promise((waitUntil) => dispatchEvent(Object.assign(click, { waitUntil })));
  self.setTimeout = timer;
  return opened;
}"""
RENEW = """([oldSubscription, newSubscription]) => {
  const change = Object.assign(new Event("pushsubscriptionchange"), { oldSubscription, newSubscription });
  return new Promise((waitUntil) => dispatchEvent(Object.assign(change, { waitUntil })));
}"""


@pytest.fixture
def site():
    def under_base_path(config):
        return re.sub(r"location / {(\s+proxy_pass [^;]*)", rf"location {BASE}/ {{\1/", config)

    port = free_port()
    url = f"http://127.0.0.1:{port}{BASE}"
    with (
        PushService() as push,
        Server("--public-url", url, "--push-service", push.url) as server,
        documented_proxy([server], port=port, edit=under_base_path),
    ):
        yield server, url, push


@pytest.fixture
def phone(browser, tmp_path):
    """The headless shell, and any private window, shows no notifications."""
    names = ("chromium", "chromium-browser", "google-chrome", browser.browser_type.executable_path)
    if (program := next(filter(None, map(shutil.which, names)), None)) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The full Chromium is not installed")
    context = browser.browser_type.launch_persistent_context(
        tmp_path,
        executable_path=program,
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
        permissions=["notifications"],
        viewport={"width": PHONE[0], "height": PHONE[1]},
        locale="en-GB",
    )
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(UNHURRIED + UNPAINTED)
    errors = []
    context.on("weberror", lambda failure: errors.append(failure.error.stack))
    yield context
    context.close()
    assert errors == []


def sign_in(page, url, *players):
    """The first is playing."""
    page.goto(f"{url}/favicon.ico")
    shelves = [
        {
            "player": each.player,
            "token": each.token,
            "name": each.name,
            "shelf": f"@{place}." if place else "",
        }
        for place, each in enumerate(players)
    ]
    stored = {
        f"architects{BASE}.players": json.dumps(shelves),
        f"architects{BASE}.settings": json.dumps(FAST),
    }
    page.evaluate("(items) => void Object.assign(localStorage, items)", stored)


def test_a_player_turns_them_on_is_told_of_a_turn_and_taps_to_play(site, phone):
    server, url, push = site
    mei, brother, bo = (PlayerDevice.new(server, name) for name in ("Mei", "Lin", "Bo"))
    subscriber, page = Subscriber(push), phone.pages[0]
    phone.add_init_script(SUBSCRIBE.replace("SUBSCRIPTION", json.dumps(subscriber.subscription)))
    sign_in(page, url, mei, brother)
    table = bo.call("/tables", {"seats": [{"name": "Bo"}], "settings": {"days": 3}})["table"]
    mei.call(f"/tables/{table}/seats", {"name": "Mei"})

    page.goto(f"{url}/t/{table}")
    expect(page.locator("[data-part=notify-offer]")).to_be_visible()
    assert (phone.service_workers, page.locator("link[rel=manifest]").count()) == ([], 0)
    for is_last_time in (False, True):  # "Not now" is for a week, and then for good.
        tap(page, "notify.later")
        expect(page.locator("[data-part=notify-offer]")).to_have_count(0)
        days = page.evaluate(DAYS_UNTIL_ASKED)
        assert days > 10**6 if is_last_time else round(days) == 7
    with phone.expect_event("serviceworker") as registered:
        tap(page, "notify.accept")
    expect(page.locator("[data-part=notify-offer]")).to_have_count(0)
    assert (
        page.evaluate("subscribedWith.applicationServerKey") == mei.call("/me/notifications/key", {})["key"]
    )
    worker, tools, registrations = registered.value, phone.new_cdp_session(page), []
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"])
    )
    tools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("true") and registrations)
    assert registrations[0]["scopeURL"] == f"{url}/"

    def deliver(message, *expected):
        where = {"origin": url.removesuffix(BASE), "registrationId": registrations[0]["registrationId"]}
        tools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(message)})
        wait_until(lambda: awaited(worker, SHOWN) == list(expected), f"the worker to show {expected}")

    # Her phone is locked, with the page still connected.
    command(bo, table, "start")
    expect(page.locator("architects-board")).to_be_visible()
    version = bo.call(f"/tables/{table}")["version"]
    page.evaluate(SET_HIDDEN, True)
    wait_until(lambda: bo.call(f"/tables/{table}")["version"] > version)
    take_turn(bo, table)
    (turn,) = wait_until(lambda: subscriber.messages)
    deliver(turn, ["Your turn, Mei", True])
    deliver(turn, ["Your turn, Mei", False])  # The repeat replaces it, in silence.
    page.evaluate(SET_HIDDEN, False)
    wait_until(lambda: awaited(worker, SHOWN) == [], "looking at the table to take it away")

    # A tab that has gone on to another screen is left there.
    visit(page, "/account")
    deliver(turn, ["Your turn, Mei", True])
    assert awaited(worker, CLICK, True) == f"{url}/t/{table}?player={mei.player}"

    # Her brother has the phone when she taps it.
    tap(page, "account.switch")
    page.get_by_role("button", name="Lin").click()
    expect(page.locator("[data-key=who]")).to_contain_text("Lin")
    deliver(turn, ["Your turn, Mei", True])
    assert awaited(worker, CLICK, False) is None
    expect(page.locator("architects-board[data-state=choosing]")).to_be_visible()
    assert (page.url, awaited(worker, SHOWN)) == (f"{url}/t/{table}", [])

    visit(page, "/account")
    with page.expect_response("**/me/notifications/on"):
        page.evaluate("""architects["kit/i18n.js"].switchLanguage("zh")""")
    tap(page, "notify.test")
    expect(page.locator("[data-part=test-sent]")).to_be_visible()
    assert subscriber.titles == ["Your turn, Mei", "通知已经通了"]

    renewed = Subscriber(push)
    awaited(worker, RENEW, [subscriber.subscription, renewed.subscription])
    mei.call("/me/notifications/test", {})
    wait_until(lambda: renewed.titles == ["通知已经通了"])

    page.locator("[name=notifications]").click()
    expect(page.locator('[data-key="notify.test"]')).to_have_count(0)
    assert not mei.call("/me/notifications")["is_on"]


def test_an_iphone_is_told_to_install_once_and_the_icon_leads_to_signing_in(devices, server):
    mei = PlayerDevice.new(server, "Mei")
    table = mei.call("/tables", {"seats": [{"name": "Mei"}], "settings": {"days": 3}})["table"]
    safari = devices.open("/favicon.ico", size=PHONE, player=mei, user_agent=IPHONE)
    safari.add_init_script(LIKE_IOS)
    safari.goto(f"/t/{table}")
    expect(safari.locator("[data-part=notify-offer] [data-obstacle=install]")).to_be_visible()
    tap(safari, "account.key")
    expect(safari.locator("[data-sheet=key]")).to_be_visible()
    tap(safari, "close", "[data-sheet=key]")
    tap(safari, "notify.understood")
    expect(safari.locator("[data-part=notify-offer]")).to_have_count(0)

    address = safari.evaluate("document.querySelector('link[rel=manifest]').href")
    assert address == f"{server.url}/manifest.en.json"
    manifest = server.http.get(address).json()
    for icon in (*(each["src"] for each in manifest["icons"]), "icons/apple.png", "icons/outline.png"):
        assert server.http.get(icon).content.startswith(b"\x89PNG")

    installed = devices.open(manifest["start_url"], size=PHONE)
    installed.locator("[name=name]").fill("Mei")
    installed.locator("[name=key]").fill(mei.key)
    tap(installed, "sign_in.submit")
    expect(installed.get_by_role("heading", name="Notifications")).to_be_visible()
    installed.goto(manifest["start_url"])
    wait_for(installed, "() => location.pathname + location.search === '/'")


@pytest.mark.parametrize(
    ("options", "obstacle"),
    [({"secure": False}, "insecure"), ({"user_agent": f"{IPHONE} MicroMessenger/8"}, "wechat")],
)
def test_a_browser_that_cannot_be_notified_is_told_why(devices, server, options, obstacle):
    page = devices.open("/account", player=PlayerDevice.new(server, "Mei"), **options)
    expect(page.locator(f"[data-obstacle={obstacle}]")).to_be_visible()
    expect(page.locator("[name=notifications]")).to_have_count(0)
