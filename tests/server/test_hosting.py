"""The recipes of docs/hosting.md, run as they are written."""

import contextlib
import json
import re
import shutil
import socket
import ssl
import subprocess
from dataclasses import asdict
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from architects.tables.limits import Limits
from tests.support.client import is_over
from tests.support.waiting import free_port, wait_until

GUIDE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
NAME = "play.example.org"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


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
    """The guide's configuration, moved to loopback and given a certificate. Yields its port and its trust."""
    if not (NGINX and shutil.which("openssl")):
        pytest.skip("nginx or openssl is not installed")
    port = free_port()
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*certify.split(), *files], cwd=tmp_path, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":7707", f":{server.port}")
    site = site.replace("/etc/ssl/architects", str(tmp_path))
    scratch = "".join(
        f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    whole = (
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {site} }}"
    )
    (tmp_path / "nginx.conf").write_text(whole)

    def is_listening():
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(is_listening, "nginx")
            yield port, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        finally:
            process.terminate()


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

    # The name is only spoken: the connection is this one, to loopback.
    wire = socket.create_connection(("127.0.0.1", port))
    with connect(f"wss://{NAME}{table}/socket", sock=wire, ssl=trust, origin=origin, proxy=None) as line:
        line.send(json.dumps({"type": "hello", "token": opened["token"]}))
        while (state := json.loads(line.recv(60)))["type"] != "state" or not is_over(state):
            if (game := state.get("game")) and (moves := game["view"]["moves"]):
                line.send(
                    json.dumps({"type": "move", "game": game["id"], "step": game["step"], "move": moves[0]})
                )
    assert state["game"]["view"]["winners"]
