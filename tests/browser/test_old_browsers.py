"""What shows before the page runs or when it cannot, and the check that holds it to the oldest browsers."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from architects.locales import LANGUAGES, Text

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    "a.css": {
        "color-mix()": "a { color: color-mix(in srgb, red, blue) }",
        "nesting": "a { & b { color: red } }",
        "grid-template-rows: subgrid": "a { grid-template-rows: subgrid }",
        "mask-image": "a { mask-image: none }",
        ":popover-open": "a:popover-open { color: red }",
        "lh": "a { height: 1lh }",
    },
    "a.js": {
        "toSorted": "[].toSorted();",
        "groupBy": "Object.groupBy([], String);",
        "any": "AbortSignal.any([]);",
        "OffscreenCanvas": "new OffscreenCanvas(1, 1);",
        "lookbehind": "/(?<=a)b/.test('');",
    },
    "browser-check.js": {"syntax": "let later;"},
}


def in_every_language(key, but=None):
    return [Text(key).render(language) for language in LANGUAGES if language != but]


@pytest.mark.parametrize(("language", "unread"), [("en", "zh-Hant"), ("zh-HK", "zh")])
def test_the_page_says_that_it_is_loading_that_it_failed_to_or_that_the_browser_is_too_old(
    devices, language, unread
):
    page, held = devices.open("/favicon.ico", language=language), []
    loading = page.locator(".loading")
    page.route("**/bundle.js?for=screens/join/*", lambda route: held.append(route))
    with page.expect_request("**/bundle.js?for=screens/join/*"):
        page.goto("/join", wait_until="commit")
    expect(loading).to_be_visible()
    expect(loading.locator("p:visible")).to_have_text(in_every_language("shell.loading", but=unread))
    held.pop().continue_()
    expect(loading).to_be_hidden()

    devices.expect_error("ERR_FAILED")
    page.route("**/bundle.js?for=main.js", lambda route: route.abort(), times=1)
    page.goto("/")
    expect(page.locator("p:visible")).to_have_text(in_every_language("shell.not_loaded", but=unread))

    page.add_init_script("CSS.supports = (feature) => !feature.includes('container')")
    page.goto("/")
    expect(page.locator("p:visible")).to_have_text(in_every_language("shell.too_old", but=unread))
    expect(page.locator("body > *")).to_have_count(1)


def test_the_message_and_the_manual_name_the_versions_that_are_checked():
    oldest = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))["oldestBrowsers"]
    names = {"safari_ios": "iOS", "safari": "Safari", "chrome": "Chrome", "firefox": "Firefox"}
    for text in (
        *in_every_language("shell.too_old"),
        (ROOT / "docs/players/browsers.md").read_text(encoding="utf-8"),
    ):
        assert [name for key, name in names.items() if f"{name} {oldest[key]}" not in text] == []


@pytest.mark.skipif(not (ROOT / "node_modules").exists(), reason="scripts/test fails in CI without npm")
def test_the_check_finds_what_is_too_new(tmp_path):
    for name, samples in TOO_NEW.items():
        (tmp_path / name).write_text("\n".join(samples.values()), encoding="utf-8")
    check = subprocess.run(
        ["node", ROOT / "scripts/oldest-browsers.js", tmp_path], capture_output=True, text=True
    )
    assert check.returncode == 1
    found = set(re.findall(r":\d+: (.+?) (?:is not in|that is too new)", check.stderr))
    assert found == {feature for samples in TOO_NEW.values() for feature in samples}
