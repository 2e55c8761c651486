"""A site with the container's settings, behind real Caddy with deploy/Caddyfile."""

import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.server.carrying.players import SAMPLE
from tests.support.caddy import DOMAIN, Caddy
from tests.support.client import Device, call, play_out, review_lines
from tests.support.deploy_files import container_environment, instructions
from tests.support.server import Server
from tests.support.tls import connect_securely
from tests.support.waiting import PATIENCE


class SecureDevice(Device):
    def dial(self):
        line = connect_securely(
            self.server.port, self.server.trust, DOMAIN, f"/api/v1/tables/{self.table}/socket"
        )
        self.socket = self.server.clients.enter_context(line)
        return self


@pytest.fixture
def contained(monkeypatch, tmp_path):
    """The server as in its container, but on loopback, with a scratch volume and this machine's engine."""
    environment = container_environment() | {"ARCHITECTS_HOST": "127.0.0.1", "XDG_DATA_HOME": str(tmp_path)}
    for name in environment.keys() - {"NUMBA_CPU_NAME", "ARCHITECTS_CACHE"}:
        monkeypatch.setenv(name, environment[name])
    monkeypatch.setenv("ARCHITECTS_LIMIT", "wrong_codes_per_minute=1")
    with Server(db=tmp_path / "architects/architects.db") as server:
        yield server


def is_healthy(server):
    (check,) = instructions("HEALTHCHECK")
    _python, *arguments = json.loads(check.partition("CMD")[2])
    env = {"ARCHITECTS_PORT": str(server.port)}
    done = subprocess.run([sys.executable, *arguments], env=env, capture_output=True, timeout=PATIENCE)
    return done.returncode == 0


def test_the_owner_and_a_friend_play_through_caddy(contained, architects, tmp_path):
    assert is_healthy(contained)
    with Caddy(contained.port, tmp_path) as site:
        assert {each.laddr.ip for each in psutil.Process(site.process.pid).net_connections()} == {"127.0.0.1"}
        page = site.http.get("/")
        assert "<script" in page.text
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert site.http.post("/api/v1/tables", json={"seats": [{}]}).status_code in (401, 403)
        for path in ("/metrics", "/api/v1/computer/backups"):
            assert site.http.get(path, headers={"X-Forwarded-For": "127.0.0.1"}).status_code == 403

        _, out, _ = architects("owner", "--db", contained.db)
        secret = re.search(rf"https://{DOMAIN}/invitation#(\S+)", out)[1]
        token = call(site, "/players", {"name": "Mei", "link": secret})["token"]
        call(site, "/invitations/accept", {"secret": secret}, token)
        table = call(site, "/tables", {"seats": [{"name": "Mei"}]}, token)["table"]
        mei = SecureDevice(site, table, token)
        assert mei.call("/invite")["link"] == f"https://{DOMAIN}/t/{table}"
        bo = SecureDevice(site, table, mei.guest("Bo").token)
        mei.connect().command("start")
        mei.until(lambda state: state["game"])
        game = play_out(mei, bo.connect())["game"]
        assert game["view"]["winners"]

        site.http.headers["Authorization"] = f"Bearer {token}"
        assert "review" in review_lines(site, game["id"])[-1]
        large_file = SAMPLE.read_bytes().replace(b"\n", b" " * 200_000 + b"\n")
        assert len(large_file) > 5_000_000
        imported = site.http.post("/api/v1/me/import", content=large_file)
        assert any(imported.json()["added"].values()), imported.text

        # Each visitor has the limits of their own address, whatever they say that it is.
        one, other = site.visitor("127.0.0.2"), site.visitor("127.0.0.3")
        guesses = ((one, "127.0.0.4"), (one, "127.0.0.5"), (other, "127.0.0.2"))
        answers = [
            visitor.get("/api/v1/codes/000000", headers={"X-Forwarded-For": claimed}).status_code
            for visitor, claimed in guesses
        ]
        assert answers == [404, 429, 404]

        assert contained.stop() == 0
        assert mei.farewell()[0] == 1012
        assert not is_healthy(contained)
        assert list((tmp_path / "architects/backups").glob("*-daily.db"))


def test_caddy_marks_a_request_as_forwarded_and_passes_a_stream_on_before_it_ends(tmp_path):
    def first_line():
        with site.visitor("127.0.0.2").stream(
            "GET", "/", headers={"X-Forwarded-For": "127.0.0.1"}
        ) as response:
            return next(response.iter_lines())

    with (
        socket.create_server(("127.0.0.1", 0)) as upstream,
        Caddy(upstream.getsockname()[1], tmp_path) as site,
        ThreadPoolExecutor() as threads,
    ):
        upstream.settimeout(PATIENCE)
        read = threads.submit(first_line)
        with upstream.accept()[0] as unfinished:
            unfinished.settimeout(PATIENCE)
            # With this header the server never takes a request for one from its own computer.
            assert b"\r\nX-Forwarded-For: 127.0.0.2\r\n" in unfinished.recv(4096)
            unfinished.sendall(
                b"HTTP/1.1 200 OK\r\nContent-Type: application/x-ndjson\r\nTransfer-Encoding: chunked\r\n\r\n"
                b"3\r\n{}\n\r\n"
            )
            assert read.result(PATIENCE) == "{}"
