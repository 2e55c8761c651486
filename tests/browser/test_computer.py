"""The page of the server's own computer: phones, backups, damage and Quit."""

import shutil
import socket

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.devices import HOST_NAME, PHONE, visit
from tests.browser.home_menus import from_menu
from tests.support.client import open_table
from tests.support.club import ClubDevice
from tests.support.damage import root_page, zero_page
from tests.support.server import Server

ELSEWHERE = "127.0.0.2"  # Like the Wi-Fi's address, it answers only a server that listens on every adapter.


def test_phones_are_let_in_and_shut_out_a_backup_is_restored_and_the_server_quits(devices):
    with Server() as server:

        def phone():
            return socket.create_connection((ELSEWHERE, server.port), timeout=60)

        with pytest.raises(ConnectionRefusedError):
            phone()
        page = devices.open("/", server=server, reduced_motion="reduce")
        from_menu(page, "together")
        page.locator('[data-key="phones.let_in"]').click()
        expect(page.locator('[data-key="phones.let_in"]')).to_have_count(0)
        assert httpx.get(f"http://{ELSEWHERE}:{server.port}/", trust_env=False).status_code == 200

        earlier = page.url.rpartition("/")[2]
        visit(page, "/")
        from_menu(page, "computer")
        switch = page.locator("[data-key=phones]")
        expect(switch).to_be_checked()
        with phone() as connected:
            connected.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert b"200 OK" in connected.recv(4096)
            with page.expect_response(lambda response: response.request.method == "POST"):
                switch.click()
            connected.settimeout(1)  # Sooner than an idle connection is closed anyway.
            assert connected.recv(4096) == b""
        with pytest.raises(ConnectionRefusedError):
            phone()
        expect(switch).not_to_be_checked()

        page.locator('[data-key="backups.make"]').click()
        with page.expect_download() as download:
            page.locator("[data-kind=manual] a").click()
        assert download.value.path().read_bytes().startswith(b"SQLite format 3")
        later = open_table(server, "Mei")
        devices.expect_error("ERR_CONNECTION")
        page.locator('[data-key="backups.restore"]').click()
        page.locator('dialog [data-key="backups.restore"]').click()
        expect(page.locator("[data-kind=restore]")).to_be_visible()
        expect(page.locator("dialog")).to_have_count(0)
        found = [server.http.get(f"/api/v1/tables/{table}").status_code for table in (earlier, later.table)]
        assert found == [200, 404]
        assert checks.axe_faults(page) + checks.small_targets(page) == []

        page.locator('[data-key="computer.quit"]').click()
        page.locator('dialog [data-key="computer.quit"]').click()
        expect(page.locator("[data-part=gone]")).to_be_visible()
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output


def test_damage_is_told_to_owner_and_visitors_and_put_right_from_the_last_good_backup_or_a_file(
    devices, tmp_path
):
    def damage(page_number):
        server.stop()
        zero_page(server.db, page_number)
        server.start()

    with Server("--allow-host", HOST_NAME) as server:
        organiser = ClubDevice.found(server).open_evening(["Mei", "Bo"])
        organiser.play_round({"Mei": 40, "Bo": 30}.get)
        backup = server.folder / "backups" / server.http.post("/api/v1/computer/backups").json()["name"]
        damage(root_page(server.db, "evenings"))
        devices.expect_error("ERR_CONNECTION|status of 404")
        owner = devices.open(f"/club/{organiser.club}", server=server, reduced_motion="reduce")
        notice = owner.locator("[data-part=damage]")
        expect(notice.locator("li")).to_have_text(["1 evening of “周五桌游”"])
        assert checks.axe_faults(owner) + checks.small_targets(owner) == []
        notice.locator('[data-key="damage.restore"]').click()
        owner.locator('dialog [data-key="backups.restore"]').click()
        expect(owner.locator("main")).to_contain_text("Mei")
        expect(notice).to_have_count(0)

        owner.goto("about:blank")
        kept_elsewhere = backup.rename(tmp_path / "俱乐部 (1).db")
        shutil.rmtree(backup.parent)
        damage(1)
        visitor = devices.open(f"/club/{organiser.club}", PHONE, "zh", secure=False, server=server)
        expect(visitor.locator("[data-part=damage]")).to_contain_text("数据损坏了")
        owner.goto("/computer")
        expect(notice).to_contain_text("There is no good backup")
        notice.locator("input[type=file]").set_input_files(kept_elsewhere)
        owner.locator('dialog [data-key="backups.restore"]').click()
        expect(notice).to_have_count(0)
        assert [row["name"] for row in organiser.at_club()["ladder"]] == ["Mei", "Bo"]
