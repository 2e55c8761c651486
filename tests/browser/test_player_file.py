"""Downloading a player's file, and loading it into an empty browser or on a shared tablet."""

import json

from playwright.sync_api import expect

from tests.browser.devices import PHONE, visit
from tests.browser.joining import tap
from tests.browser.test_wechat import WECHAT
from tests.server.carrying.players import SAMPLE

NEWS = ".player-file-news"


def load(page, content, name="file.json"):
    page.set_input_files(
        "[data-key='file.load']", {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def test_somebody_with_only_their_file_gets_their_page_back_and_can_download_it(devices):
    devices.expect_error("status of 400")
    page = devices.open("/sign-in", size=PHONE)
    tap(page, "file.have_one")
    load(page, SAMPLE.read_bytes()[:5000])
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    load(page, SAMPLE.read_bytes())
    expect(page.locator(NEWS)).to_contain_text("Added: 7 games")
    tap(page, "file.to_page")
    expect(page.locator(".me-who")).to_contain_text("小梅")
    with page.expect_download() as download:
        tap(page, "file.download")
    assert download.value.suggested_filename.startswith("architects-player-")
    load(page, download.value.path().read_bytes())
    expect(page.locator(NEWS)).to_contain_text("already have everything")

    # Somebody else's file, saved by Notepad, makes another player.
    load(page, SAMPLE.read_text(encoding="utf-8").replace('"name":"小梅"', '"name":"Bo"', 1).encode("utf-16"))
    tap(page, "file.whose.theirs")
    tap(page, "file.play_as")
    expect(page.locator(".me-who")).to_contain_text("Bo")
    assert [each["name"] for each in page.evaluate("JSON.parse(localStorage['architects.players'])")] == [
        "Bo",
        "小梅",
    ]


def test_in_wechat_the_file_is_a_link_that_needs_no_token(devices):
    page = devices.open("/file", size=PHONE, language="zh", user_agent=WECHAT, permissions=["clipboard-read"])
    tap(page, "file.paste")
    page.fill("[data-key=pasted]", SAMPLE.read_text(encoding="utf-8"))
    tap(page, "file.paste.load")
    expect(page.locator(NEWS)).to_contain_text("已导入")
    visit(page, "/file")
    tap(page, "file.download")
    tap(page, "saving.copy_link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert page.evaluate("JSON.parse(localStorage['architects.players'])")[0]["token"] not in link
    assert json.loads(devices.server.http.get(link).content)["name"] == "小梅"
