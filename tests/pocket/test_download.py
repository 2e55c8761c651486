"""The first visit: the page does not wait for Python, whose download is shown, resumed and checked."""

import json
import shutil

from playwright.sync_api import expect

from architects.locales import Text
from tests.browser.home_menus import from_menu
from tests.browser.playing import play_by_clicking
from tests.browser.test_wechat import WECHAT
from tests.pocket.phones import shown_view, tap

DROPPED = "ERR_EMPTY_RESPONSE|ERR_CONNECTION|Failed to fetch|Fetch API cannot load"


def pieces_served(host):
    return [path for path in host.served if path.startswith("/python/")]


def received(page):
    return page.locator(".pocket-progress progress").evaluate("(bar) => bar.value")


def test_in_wechat_on_plain_http_a_cut_download_resumes_and_then_the_game_starts(phones, host):
    phones.expect_error(DROPPED)
    every_piece = {f"/{path.relative_to(host.folder)}": path for path in host.folder.glob("python/*/*")}
    host.lets_through = lambda path: len(pieces_served(host)) < 30
    page = phones.open(secure=False, language="zh", user_agent=WECHAT, first_start=True)
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator, 'caches' in window]") == [False] * 3
    expect(page.locator(".pocket-panel")).to_contain_text(Text("pocket.offline.wechat").render("zh"))
    expect(page.locator(".pocket-strip [data-stage=cut]")).to_be_visible()
    so_far = sum(every_piece[path].stat().st_size for path in pieces_served(host))
    assert received(page) == so_far

    from_menu(page, "rules")
    expect(page.get_by_role("heading", name=Text("home.rules").render("zh")).first).to_be_visible()

    # Another day: the page loads, and says that it carries on. Then the connection is cut once more.
    host.lets_through = lambda path: not path.startswith("/python/")
    page.goto("about:blank")
    page.add_init_script(
        """window.stages = new Set();
        new MutationObserver(() => stages.add(document.querySelector("[data-stage]")?.dataset.stage))
          .observe(document, { subtree: true, childList: true, attributes: true });"""
    )
    page.goto("./")
    tap(page, "play")
    expect(page.locator(".pocket-dialog [data-key='shell.retry']")).to_be_visible()
    assert received(page) == so_far
    host.lets_through = lambda path: True
    page.evaluate("dispatchEvent(new Event('online'))")
    play_by_clicking(page, moves=1)
    assert "resumed" in page.evaluate("[...stages]")
    assert "coming" not in page.evaluate("[...stages]")

    before = shown_view(page)
    page.reload()
    assert shown_view(page) == before
    expect(page.locator(".pocket-dialog, .pocket-strip")).to_have_count(0)
    assert sorted(pieces_served(host)) == sorted(every_piece)


def test_a_wrong_piece_is_refused_and_a_replaced_edition_is_noticed(phones, host, tmp_path):
    phones.expect_error(f"{DROPPED}|integrity")
    host.folder = shutil.copytree(host.folder, tmp_path / "changed")
    for piece in host.folder.glob("python/*/*"):
        piece.write_bytes(piece.read_bytes()[::-1])
    page = phones.open(secure=False, first_start=True)
    expect(page.locator(".pocket-strip")).to_contain_text("missing or damaged")
    assert received(page) == 0

    (host.folder / "edition.json").write_text(json.dumps({"version": "v-later"}))
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".pocket-strip [data-stage=replaced]")).to_be_visible()
    with page.expect_event("load"):
        tap(page, "pocket.update")


def test_a_browser_that_cannot_run_it_is_told_in_both_languages_and_downloads_nothing(phones, host):
    page = phones.open(script="delete window.WebAssembly", first_start=True)
    expect(page.locator(".pocket-dialog p")).to_have_text(
        [Text("pocket.cannot_run").render(language) for language in ("en", "zh")]
    )
    tap(page, "shell.close")
    from_menu(page, "rules")
    expect(page.get_by_role("heading", name="Battles")).to_be_visible()
    page.go_back()
    tap(page, "play")
    tap(page, "shell.close")
    page.locator("[data-entry=box]").click()
    page.locator("[data-key=score]").click()
    expect(page.get_by_role("heading", name="Score pad")).to_be_visible()
    expect(page.locator(".pocket-dialog")).to_have_count(0)
    assert pieces_served(host) == []


def test_a_connection_that_is_cut_while_the_workers_scripts_load_is_not_blamed_on_the_browser(phones, host):
    phones.expect_error(DROPPED)
    drops = [True] * 4  # Chromium itself asks again once or twice.
    host.lets_through = lambda path: not (path.endswith("/worker/turns.js") and drops and drops.pop())
    page = phones.open(secure=False)
    tap(page, "play")
    assert shown_view(page)["moves"]
    assert drops == []
