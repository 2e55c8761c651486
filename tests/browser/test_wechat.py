"""In WeChat's browser, which neither downloads nor prints, each is replaced by something that works."""

import base64
import io
import json

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import PHONE, visit
from tests.browser.joining import finish_game, phone_of, tap
from tests.support.client import call, open_table

WECHAT = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.50"


def test_a_record_is_copied_and_the_player_aid_becomes_a_picture(devices):
    host = open_table(devices.server, "Mei", {"bot": "easy"}, start=True)
    finish_game(host)
    record = f"/games/{host.state['game']['id']}/record"
    page = phone_of(devices, host, "/me", size=PHONE, user_agent=WECHAT, permissions=["clipboard-read"])
    page.locator("[data-part=finished] button").click()
    tap(page, "me.download")
    tap(page, "saving.copy_link")
    assert page.evaluate("navigator.clipboard.readText()") == f"{devices.server.url}/api/v1{record}"
    tap(page, "saving.copy_text")
    assert json.loads(page.evaluate("navigator.clipboard.readText()")) == call(devices.server, record)

    visit(page, "/rules/aid")
    tap(page, "shell.as_picture")
    address = page.locator("[data-sheet=picture] img").get_attribute("src")
    expect(page.locator("a[download], [data-key='shell.print']")).to_have_count(0)
    picture = Image.open(io.BytesIO(base64.b64decode(address.removeprefix("data:image/png;base64,"))))
    colours = {colour: count for count, colour in picture.convert("RGB").getcolors(1 << 24)}
    assert picture.height > picture.width > 1500
    assert colours[0xA8, 0x40, 0x1F] > 5000  # The headings' terracotta: the styles came along.
