"""A first start, as its page and the API show it. The cache lacks the function that is loaded first."""

import re
from contextlib import closing

import psutil
from playwright.sync_api import expect

from architects.jit.cache import cache_folder
from tests.browser.playing import play_by_clicking
from tests.support.server import Server
from tests.support.waiting import free_port, wait_until


def test_a_game_is_played_at_once_and_goes_on_when_it_is_compiled(devices, tmp_path):
    for file in cache_folder().glob("*.jit"):
        if not file.name.startswith("lay_out-"):
            (tmp_path / file.name).symlink_to(file)
    with closing(Server(port=free_port(), env={"ARCHITECTS_CACHE": str(tmp_path)})) as server:
        server.launch()
        process = psutil.Process(server.process.pid)
        wait_until(lambda: "You can play" in server.output)
        compilers = process.children()
        try:
            for child in compilers:
                child.suspend()
            assert server.http.get(f"{server.url}/healthz").status_code == 200
            page = devices.open("/", server=server)
            page.locator("[data-key=play]").click()
            assert play_by_clicking(page, 2) == 2
            expect(page.locator(".preparing progress")).to_be_visible()
            assert not any(tmp_path.glob("lay_out-*"))
        finally:
            for child in compilers:
                child.resume()
        wait_until(server.is_ready)
        expect(page.locator(".preparing")).to_have_count(0)
        assert play_by_clicking(page, 1) == 1
        assert process.children() == []
        assert re.findall(r'"event": "(.*?)"', server.output) == ["ready", "table opened"]
