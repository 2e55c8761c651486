"""A first start, as its page and the API show it. The cache lacks one small function."""

import re
from contextlib import closing

import psutil
from playwright.sync_api import expect

from architects.jit.cache import cache_folder
from tests.support.server import Server
from tests.support.waiting import free_port, wait_until


def test_the_page_answers_at_once_and_play_goes_on_when_the_game_is_compiled(devices, tmp_path):
    for file in cache_folder().glob("*.jit"):
        if not file.name.startswith("seed_rngs-"):
            (tmp_path / file.name).symlink_to(file)
    devices.expect_error("status of 503")
    with closing(Server(port=free_port(), env={"ARCHITECTS_CACHE": str(tmp_path)})) as server:
        server.launch()
        process = psutil.Process(server.process.pid)
        wait_until(lambda: "Compiling the game" in server.output)
        compilers = process.children()
        try:
            for child in compilers:
                child.suspend()
            for method, path in (("GET", "/healthz"), ("POST", "/api/v1/tables")):
                refused = server.http.request(method, server.url + path)
                assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
                assert refused.json()["error"]["key"] == "request.preparing"

            page = devices.open("/", server=server)
            page.locator("[data-key=play]").click()
            page.locator(".preparing [data-key=read]").click()  # Which takes that press back.
            page.wait_for_selector("[data-page=play]")
            page.go_back()
            page.locator("[data-key=play]").click()
            expect(page.locator(".preparing")).to_contain_text("it goes on by itself")
        finally:
            for child in compilers:
                child.resume()
        expect(page.locator(".tabletop")).to_be_visible()
        expect(page.locator(".preparing")).to_have_count(0)
        wait_until(server.is_ready)
        assert server.http.get("/healthz").status_code == 200
        assert process.children() == []
        assert re.findall(r'"event": "(.*?)"', server.output) == ["ready", "table opened"]
        assert "compiling in the server" not in server.output
