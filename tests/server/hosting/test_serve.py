"""The command: starting, stopping, and one clear line for whatever is wrong."""

import contextlib
import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys

import psutil
import pytest

from architects.hosting.listening import DEFAULT_PORT
from tests.support.client import Device, open_table
from tests.support.forking import Fork
from tests.support.server import COLD_START_SECONDS, COMMAND, Server
from tests.support.waiting import free_port, wait_until

SERVE = ["serve", "--no-browser", "--lang", "en", "--port", "0"]


def complaint(*options, fork_in=None):
    """With a folder to fork in, the seconds that the server's imports take are saved."""
    arguments = [*SERVE, *map(str, options)]
    if fork_in and sys.platform == "linux":
        files = fork_in / "output.txt", fork_in / "errors.txt"
        status = Fork(arguments, files[0], dict(os.environ), fork_in, files[1]).wait(COLD_START_SECONDS)
        output, errors = (file.read_text(encoding="utf-8") for file in files)
    else:
        done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=400)
        status, output, errors = done.returncode, done.stdout, done.stderr
    assert (status, output) == (1, "")
    (line,) = errors.splitlines()
    return line


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in complaint("--port", port, "--db", tmp_path / "new.db")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--port", "70000"], "70000 is not a port"),
        (["--limit", "speed=1"], "no limit called “speed”"),
        (["--limit", "sockets=many"], "whole number"),
        (["--public-url", "https://example.org/game?a"], "is not an address for --public-url"),
        (["--proxy", "nginx"], "“nginx” is not an IP address"),
        (["--db", "mysql://127.0.0.1/games"], "--db takes"),
    ],
)
def test_a_bad_option_gets_one_line(tmp_path, options, cause):
    assert cause in complaint("--db", tmp_path / "new.db", *options, fork_in=tmp_path)


def test_a_database_that_cannot_be_opened_gets_one_line_and_is_left_alone(tmp_path, tmp_path_factory):
    letter, foreign, newer = tmp_path / "letter.txt", tmp_path / "foreign.db", tmp_path / "newer.db"
    letter.write_text("Dear diary, " * 100)
    with contextlib.closing(sqlite3.connect(foreign)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    with contextlib.closing(sqlite3.connect(newer)) as connection:
        connection.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    causes = {
        letter: "not a database",
        foreign: "another program",
        newer: "later release",
        tmp_path: "unable",
    }
    for path, cause in causes.items():
        line = complaint("--db", path, fork_in=tmp_path_factory.mktemp("fork"))
        assert line.startswith(f"Cannot open the database {path}: ")
        assert cause in line
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_unreachable_postgresql_gets_one_line_without_its_password(tmp_path):
    url = f"postgresql://mei:hunter2@127.0.0.1:{free_port()}/games?sslpassword=hunter2"
    line = complaint("--db", url, fork_in=tmp_path)
    assert "Cannot open the database postgresql://mei:***@127.0.0.1" in line
    assert "hunter2" not in line


def test_it_takes_a_free_port_on_loopback_opens_the_browser_and_stops_cleanly(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    browser.chmod(0o755)
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # Then it is taken already.
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        server = stack.enter_context(Server(port=None, browser=browser))
        assert server.port != DEFAULT_PORT
        assert f"Port {DEFAULT_PORT} is taken" in server.output
        listening = [
            c.laddr for c in psutil.Process(server.process.pid).net_connections() if c.status == "LISTEN"
        ]
        assert listening == [("127.0.0.1", server.port)]
        assert server.http.get("/healthz").status_code == 200
        wait_until(
            lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text() == server.url + "\n"
        )

        (tmp_path / "opened").unlink()
        again = subprocess.check_output([*COMMAND, "serve", "--db", server.db], env=server.env, timeout=60)
        assert again.decode() == f"Architects is already running at {server.url}\n"
        wait_until(
            lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text() == server.url + "\n"
        )

        mei = open_table(server, "Mei", "Bo", start=True).connect()
        mei.move()
        assert server.stop(signal.SIGTERM) == 0
        assert mei.farewell()[0] == 1012
        assert not (server.folder / "architects.db-wal").exists()
        events = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
        assert [event["event"] for event in events] == ["ready", "table opened", "stopped"]
        assert mei.table not in server.output

        server.start()
        assert Device(server, mei.table, mei.token).look()["game"]["step"] == 1
        assert server.stop(signal.SIGINT) == 0
        assert "Traceback" not in server.output
