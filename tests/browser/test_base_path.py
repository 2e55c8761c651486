"""The site behind nginx under a base path, beside another site of the same origin."""

import io
import json
import re

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.devices import FAST, HOST_NAME, PHONE, reload, wait_for
from tests.browser.home_menus import from_menu
from tests.browser.joining import STILL, finish_game, sit, tap
from tests.browser.playing import next_offer, play_by_clicking
from tests.support.client import Device, call
from tests.support.club import ClubDevice
from tests.support.documented_proxy import GUIDE, documented_proxy
from tests.support.server import Server
from tests.support.waiting import free_port

BASE = "/evening/Games"  # It starts like a screen's path, and has a capital.
NEIGHBOUR = {"architects.tokens": '[["table","token"]]', "architects.settings": '{"language":"zh"}'}
ADDRESSES = (
    "[...document.querySelectorAll('a, img, [rel=icon]')].map((element) => element.href ?? element.src)"
)


@pytest.fixture
def site(tmp_path):
    """Yields the server and its public URL. Afterwards nginx must have seen no request outside that."""
    port, outside = free_port(), tmp_path / "outside.log"
    url = f"http://{HOST_NAME}:{port}{BASE}"

    def under_base_path(config):
        """With the guide's two changed lines."""
        lines = re.search(r"location /games/architects/ {\s+proxy_pass .*", GUIDE)[0]
        others = f"location / {{ access_log {outside}; return 404; }}"
        ours = lines.replace("/games/architects", BASE)
        return re.sub(r"location / {\s+proxy_pass .*", f"{others} {ours}", config)

    with (
        Server("--public-url", f"{url}/") as server,
        documented_proxy([server], port=port, edit=under_base_path),
    ):
        yield server, url
        server.clients.close()
    assert outside.read_text() == ""


def test_everything_stays_under_the_base_path(devices, site):
    server, url = site
    assert f"{url}/join" in server.output

    def open_phone(path):
        stored = NEIGHBOUR | {f"architects{BASE}.settings": json.dumps(FAST)}
        items = [{"name": name, "value": value} for name, value in stored.items()]
        state = {"origins": [{"origin": url.removesuffix(BASE), "localStorage": items}]}
        return devices.open(url + path, size=PHONE, server=server, storage_state=state, **STILL)

    def expect_screen(page, selector):
        page.wait_for_selector(selector)
        addresses = [page.url, *page.evaluate(ADDRESSES)]
        assert [each for each in addresses if not each.startswith(f"{url}/")] == []

    def held(page):
        (player,) = json.loads(page.evaluate("(key) => localStorage[key]", f"architects{BASE}.players"))
        return call(server, "/me/tables", token=player["token"])["tables"][0]["id"], player["token"]

    # A first game, from the address with no final slash. Then a reload at its deep link, and Back.
    mei = open_phone("")
    expect_screen(mei, "[data-key=play]")
    tap(mei, "play")
    play_by_clicking(mei, moves=1)
    table, token = held(mei)
    assert mei.url == f"{url}/t/{table}"
    reload(mei)
    assert next_offer(mei)
    mei.go_back()
    expect_screen(mei, "[data-lead=table]")
    mei.locator(f'a[href="{BASE}/t/{table}"]').click()

    # Its record as a download, and its review as a stream.
    player = Device(server, table, token)
    finish_game(player)
    expect_screen(mei, "[data-sheet=finale]")
    with mei.expect_download() as download:
        tap(mei, "download")
    game = player.state["game"]["id"]
    assert json.loads(download.value.path().read_text("utf-8")) == call(server, f"/games/{game}/record")
    tap(mei, "review")
    expect_screen(mei, ".graph")

    # An invitation, which a second phone follows.
    mei.goto(f"{url}/")
    from_menu(mei, "together")
    sit(mei, "Mei")
    expect(mei.locator(".invite-address")).to_have_text(f"{url.removeprefix('http://')}/join")
    wait_for(mei, "() => document.querySelector('.invite-qr')?.naturalWidth")
    expect_screen(mei, ".invite-qr")
    host = Device(server, *held(mei))
    link, picture = host.call("/invite")["link"], io.BytesIO()
    assert link == mei.url
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    assert server.http.get(f"/api/v1/tables/{host.table}/qr.svg").content == picture.getvalue()
    bo = open_phone(link.removeprefix(url))
    sit(bo, "Bo")
    expect(mei.locator(".lobby-seats b")).to_have_text(["Mei", "Bo"])

    # An evening, by its pasted link. The page follows its changes.
    organiser = ClubDevice.found(server).open_evening(["Al"])
    bo.goto(f"{url}/join")
    bo.locator("[name=code]").fill(f"Come along: {organiser.at_evening('/invite')['link']}")
    bo.keyboard.press("Enter")
    expect_screen(bo, ".name-buttons")
    assert bo.url == f"{url}/evening/{organiser.evening}"
    organiser.member("Di")
    expect(bo.locator(".name-buttons")).to_contain_text("Di")

    # The site at `/` has its storage untouched, and the server's own computer needs no base path.
    stored = mei.evaluate("({ ...localStorage })")
    assert {key: value for key, value in stored.items() if BASE not in key} == NEIGHBOUR
    mei.goto(f"{server.url}/computer")
    expect(mei.locator(".invite-address")).to_have_text(url.removeprefix("http://"))
