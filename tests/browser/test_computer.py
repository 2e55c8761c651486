"""The page of the server's own computer: phones, backups and Quit."""

import socket

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.devices import visit
from tests.support.server import Server

ELSEWHERE = "127.0.0.2"  # Like the Wi-Fi's address, it answers only a server that listens on every adapter.


def test_phones_are_let_in_from_the_lobby_and_shut_out_again_and_the_server_quits(devices):
    with Server() as server:

        def phone():
            return socket.create_connection((ELSEWHERE, server.port), timeout=60)

        with pytest.raises(ConnectionRefusedError):
            phone()
        page = devices.open("/", server=server)
        page.locator("[data-key=together]").click()
        page.locator('[data-key="phones.let_in"]').click()
        expect(page.locator('[data-key="phones.let_in"]')).to_have_count(0)
        assert httpx.get(f"http://{ELSEWHERE}:{server.port}/", trust_env=False).status_code == 200

        visit(page, "/")
        page.locator("[data-key=computer]").click()
        switch = page.locator("[data-key=phones]")
        expect(switch).to_be_checked()
        with phone() as connected:
            connected.sendall(b"HEAD /healthz HTTP/1.1\r\n\r\n")
            assert b"200 OK" in connected.recv(4096)
            with page.expect_response(lambda response: response.request.method == "POST"):
                switch.click()
            connected.settimeout(1)  # Sooner than an idle connection is closed anyway.
            assert connected.recv(4096) == b""
        with pytest.raises(ConnectionRefusedError):
            phone()
        expect(switch).not_to_be_checked()

        page.locator('[data-key="computer.quit"]').click()
        page.locator('dialog [data-key="computer.quit"]').click()
        expect(page.locator("[data-part=gone]")).to_be_visible()
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output
