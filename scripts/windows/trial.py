"""Uses the zip under Wine as an organiser would, and raises at the first thing that goes wrong."""

import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

import httpx
from playwright.sync_api import Page, expect, sync_playwright

from scripts.windows.build import LAUNCHER
from scripts.windows.wine import Wine, windows_path
from tests.browser.devices import Devices, launch
from tests.browser.playing import next_offer, play_by_clicking, sit_down
from tests.support.waiting import wait_until

_START_SECONDS = 300


class Laptop:
    """A Windows computer with no games on it. Its browser only notes what it is told to open."""

    def __init__(self, wine: Wine, scratch: Path) -> None:
        self.port, self.url = 0, ""
        self.http = httpx.Client(timeout=60, trust_env=False)
        self._wine = wine
        self._opened, self._output = scratch / "opened.txt", scratch / "output.txt"
        browser = scratch / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >>"{self._opened}"\n', encoding="utf-8")
        browser.chmod(0o755)
        wine.run("reg", "add", r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", browser, "/f")

    @property
    def output(self) -> str:
        return self._output.read_text(encoding="utf-8", errors="replace")

    def double_click(self, folder: Path) -> "subprocess.Popen[bytes]":
        self._opened.write_text("", encoding="utf-8")
        self._output.unlink(missing_ok=True)
        return self._wine.start("cmd", "/c", "call", windows_path(folder / LAUNCHER), output=self._output)

    def open_game(self, folder: Path) -> "subprocess.Popen[bytes]":
        """Returns once the browser has been sent to the game, and the game is ready."""
        launcher = self.double_click(folder)

        def opened() -> str:
            assert launcher.poll() in (None, 0), self.output
            return self._opened.read_text(encoding="utf-8")

        port = httpx.URL(wait_until(opened, "the browser to open", _START_SECONDS).strip()).port
        assert self.port in (0, port), "a browser finds its games only at the same port"
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self.http.base_url = self.url
        wait_until(lambda: self.http.get("/healthz").is_success, "the game to be ready", _START_SECONDS)
        return launcher


def try_out(archive: Path, wine: Wine) -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        zipfile.ZipFile(archive) as packed,
        sync_playwright() as driver,
    ):
        scratch = Path(name)
        laptop = Laptop(wine, scratch)
        packed.extract(LAUNCHER, scratch / "alone")
        assert laptop.double_click(scratch / "alone").wait(_START_SECONDS) == 1
        assert "Extract All" in laptop.output, laptop.output
        _passed("Opened from within the zip, the launcher says to unzip it")

        first, newer = scratch / "桌游 俱乐部 (1)", scratch / "新版 游戏"
        packed.extractall(first)
        shipped = _compiled_in(first)
        began = time.monotonic()
        laptop.open_game(first)
        _passed(f"Its launcher opened the browser, and it was ready in {time.monotonic() - began:.0f} s")

        devices = Devices(launch(driver), laptop)
        page = sit_down(devices, "小梅", {"bot": "expert"}, language="zh", reduced_motion="reduce")
        _play_and_review(page)
        assert _compiled_in(first) == shipped, f"it compiled {_compiled_in(first) - shipped}"
        _passed("It played `expert` and reviewed the game, and compiled nothing")

        assert laptop.open_game(first).wait(_START_SECONDS) == 0, laptop.output
        _passed("A second double click opened the server that was running")

        unfinished = sit_down(devices, "小梅", {"bot": "expert"}, reduced_motion="reduce")
        play_by_clicking(unfinished, moves=3)
        asked, address = _question(unfinished), unfinished.url
        unfinished.goto("about:blank")
        wine.kill_programs()
        packed.extractall(newer)
        laptop.open_game(newer)
        unfinished.goto(address)
        assert _question(unfinished) == asked
        play_by_clicking(unfinished, moves=1)
        page.goto("/")
        expect(page.locator('[data-key="home.review"]')).to_have_count(1)
        assert devices.errors == []
        _passed("Killed, and started from another copy of the zip, it found both games again")
        wine.kill_programs()


def _play_and_review(page: Page) -> None:
    play_by_clicking(page)
    page.locator("[data-sheet=finale] [data-key=review]").click()
    page.wait_for_selector(".graph", timeout=1000 * _START_SECONDS)


def _question(page: Page) -> object:
    """What names the decision that the player is being asked for."""
    assert next_offer(page)
    return page.locator("architects-board").evaluate("(board) => board.question")


def _compiled_in(folder: Path) -> set[str]:
    return {file.name for file in (folder / "program" / "compiled").glob("*.jit")}


def _passed(what: str) -> None:
    print(f"✓ {what}", flush=True)
