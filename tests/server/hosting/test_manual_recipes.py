"""The recipes of docs/hosts/server.md, run as they are written."""

import json
import re
import ssl
import subprocess
from dataclasses import asdict
from types import SimpleNamespace

import httpx
import psycopg
import pytest

from architects.server.limits import Limits
from tests.support.client import Device, is_over, started_group
from tests.support.documented_proxy import GUIDE, documented_proxy
from tests.support.tls import connect_securely
from tests.support.waiting import free_port

NAME = "play.example.org"


def test_the_guide_lists_every_limit_with_its_default():
    listed = re.findall(r"^\| `(\w+)` \| (\d+) \|", GUIDE, re.MULTILINE)
    assert {name: int(value) for name, value in listed} == asdict(Limits())


def test_the_guide_lists_real_metrics(server):
    names = re.findall(
        r"`([a-z_]+)(?:{\w+})?`", "".join(re.findall(r"^\|.*?\|", GUIDE.split("| Metric")[1], re.M))
    )
    served = server.http.get("/metrics").text
    assert len(names) > 10
    assert [name for name in names if f"# TYPE architects_{name} " not in served] == []


@pytest.fixture
def nginx(server, tmp_path):
    """The guide's configuration with a certificate. Yields its port and its trust."""
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*certify.split(), *files], cwd=tmp_path, check=True, capture_output=True)
    with documented_proxy([server], certificates=tmp_path) as proxy:
        yield proxy.port, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")


def test_a_game_is_played_through_nginx_with_tls(nginx):
    port, trust = nginx
    origin = f"https://{NAME}"
    with httpx.Client(verify=trust, trust_env=False, timeout=60) as http:

        def ask(method, path, origin=origin, **more):
            url, headers = f"https://127.0.0.1:{port}{path}", {"Host": NAME, "Origin": origin}
            return http.request(method, url, headers=headers, extensions={"sni_hostname": NAME}, **more)

        assert "<script" in ask("GET", "/").text
        assert ask("GET", "/metrics").status_code == 403
        assert ask("POST", "/api/v1/tables", origin="https://evil.example", json={}).status_code == 403
        wanted = {"seats": [{}, {"bot": "easy"}], "settings": {"pace": "instant"}, "start": True}
        opened = ask("POST", "/api/v1/tables", json=wanted).json()
        table = f"/api/v1/tables/{opened['table']}"
        assert ask("GET", f"{table}/invite").json()["link"] == f"{origin}/t/{opened['table']}"

    with connect_securely(port, trust, NAME, f"{table}/socket") as line:
        line.send(json.dumps({"type": "hello", "token": opened["token"]}))
        while (state := json.loads(line.recv(60)))["type"] != "state" or not is_over(state):
            if (game := state.get("game")) and (moves := game["view"]["moves"]):
                line.send(
                    json.dumps({"type": "move", "game": game["id"], "step": game["step"], "move": moves[0]})
                )
    assert state["game"]["view"]["winners"]


def test_nginx_sends_all_of_a_table_to_one_process_and_to_another_if_that_is_down(pair):
    def processes_at(table):
        with psycopg.connect(pair[0].db) as connection:
            (document,) = connection.execute("SELECT document FROM tables WHERE id = %s", [table]).fetchone()
        return list(json.loads(document)["presence"])

    with documented_proxy(pair) as proxy:
        used = []
        while len(used) < 4 or len(set(used)) < 2:
            devices = started_group(proxy, "Mei", "Bo", "Al", "Di")
            (process,) = processes_at(devices[0].table)
            used.append(process)
            assert len(used) < 40
            for device in devices:
                device.disconnect()

    down = [SimpleNamespace(port=free_port()) for _ in range(20)]  # So that it is tried first.
    with documented_proxy([*down, pair[1]]) as proxy:
        mei = Device(proxy, devices[0].table, devices[0].token).connect()
        assert mei.move()["version"] > devices[0].state["version"]
        mei.disconnect()
