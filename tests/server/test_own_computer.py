"""What only the server's own computer may do, and that nobody else can."""

import contextlib
import threading
from types import SimpleNamespace

import httpx
import pytest
from starlette.requests import Request

from architects.web.awake import StayAwake
from architects.web.own_computer import is_own_computer
from architects.web.routes import backups, computer
from tests.support.client import open_table
from tests.support.nginx import nginx
from tests.support.server import Server
from tests.support.waiting import free_port, wait_until

PHONES = "/api/v1/computer/phones"
BACKUPS = "/api/v1/computer/backups"
ROUTES = [
    (method, route.path)
    for route in (*computer.router.routes, *backups.router.routes)
    for method in route.methods
]


def refusals(http, **more):
    answers = [http.request(method, path, json={"on": True}, **more) for method, path in ROUTES]
    return {answer.status_code for answer in answers}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "https://play.example.org"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "document"},
        {"Host": "rebound.example:{port}"},
        {"Host": "club.example:{port}"},
        {"Host": "127.0.0.1"},
        {"X-Forwarded-For": "198.51.100.7"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Real-IP": "127.0.0.1"},
        {"Forwarded": "for=127.0.0.1"},
        {"Via": "1.1 proxy"},
    ],
    ids=str,
)
def test_another_site_name_or_proxy_is_refused(server, headers):
    headers = {name: value.format(port=server.port) for name, value in headers.items()}
    assert refusals(server.http, headers=headers) == {403}
    assert server.http.get(PHONES).json()["on"]


def test_another_device_is_refused_whatever_it_claims():
    def asks_from(address):
        headers = [(b"host", b"127.0.0.1:7707"), (b"connection", b"keep-alive")]
        app = SimpleNamespace(state=SimpleNamespace(site=SimpleNamespace(port=7707)))
        scope = {"type": "http", "http_version": "1.1", "headers": headers, "app": app}
        return is_own_computer(Request(scope | {"client": (address, 50000)}))

    assert asks_from("127.0.0.1")
    assert not any(map(asks_from, ["192.168.1.23", "::ffff:192.168.1.23", "fe80::1"]))


@pytest.mark.parametrize("more", ["", 'proxy_http_version 1.1; proxy_set_header Connection "";'])
def test_a_local_nginx_that_names_nobody_is_refused(server, tmp_path, more):
    port = free_port()
    site = f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {server.url}; {more} }} }}"
    with (
        nginx(site, port, tmp_path),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http,
    ):
        assert http.get("/api/v1/server").json()["own_computer"] is False
        assert refusals(http) == {403}


def test_a_public_address_leaves_no_switch(server):
    refused = server.http.post(PHONES, json={"on": False})
    assert (refused.status_code, refused.json()["error"]["key"]) == (409, "request.phones_fixed")


def test_the_switch_is_remembered():
    with Server() as server:
        for on in (True, False):
            assert server.http.post(PHONES, json={"on": on}).json()["on"] == on
            assert server.restart().http.get(PHONES).json()["on"] == on


def test_a_backup_that_is_cut_or_not_listed_is_refused_and_stops_nothing(server):
    open_table(server, "Mei")
    name = server.http.post(BACKUPS).json()["name"]
    file = server.folder / "backups" / name
    assert server.http.get(f"{BACKUPS}/{name}").content == file.read_bytes()
    file.write_bytes(file.read_bytes()[:5000])
    assert "restore.cut" in server.http.post(f"{BACKUPS}/{name}/restore").text
    for other in ("architects.db", "..%5Carchitects.db", "..%2Farchitects.db"):
        assert server.http.get(f"{BACKUPS}/{other}").status_code == 404
    assert not server.http.get(BACKUPS).json()["restoring"]


def test_the_computer_is_kept_awake_from_a_use_until_it_is_idle():
    changes, let_go = [], threading.Event()

    @contextlib.contextmanager
    def keep_awake():
        changes.append("awake")
        yield
        changes.append("may sleep")
        let_go.set()

    StayAwake(0.01, keep_awake).note_use()
    assert let_go.wait(60)
    with contextlib.closing(StayAwake(3600, keep_awake)) as awake:
        awake.note_use()
        awake.note_use()
        wait_until(lambda: changes == ["awake", "may sleep", "awake"])
    wait_until(lambda: changes == ["awake", "may sleep"] * 2)
