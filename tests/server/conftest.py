"""Servers that the tests of this folder share. A test that kills or starves one starts its own."""

import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.server.local_tables import LocalTables
from tests.support.postgres import Postgres, find_programs
from tests.support.server import COLD_START_SECONDS, Server
from tests.support.waiting import wait_until

OWN_BOTS = Path(__file__).with_name("bad_bots.py")


@pytest.fixture(scope="session")
def server():
    """With short time-outs, a public name and some bots that misbehave."""
    options = [
        "--lan",
        "--public-url",
        "https://play.example.org",
        "--public-url",
        "http://club.example:8080",
    ]
    options += ["--log-level", "debug"]
    options += ["--bots", ",".join(f"{OWN_BOTS}:{name}" for name in ("Raises", "Cheats", "Hangs", "Exits"))]
    waits = {"bot_seconds": 3, "host_absence_seconds": 2, "hello_seconds": 5, "process_seconds": 4}
    with Server(*options, studies_on_demand=True, new_tables_per_minute=1000, **waits) as running:
        yield running


@pytest.fixture(scope="session")
def spare_server():
    """A plain server, for tests that restart it."""
    with Server(process_seconds=2) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def pair(postgres):
    """Two processes, started together on an empty PostgreSQL so that both try to create its tables."""
    url = postgres.new_database()
    with ExitStack() as stack:
        servers = [Server(db=url, process_seconds=3) for _ in range(2)]
        for server in servers:
            stack.callback(server.close)
            server.launch()
        wait_until(lambda: all(server.is_ready() for server in servers), seconds=COLD_START_SECONDS)
        yield servers


@pytest.fixture
def local(tmp_path):
    with LocalTables(tmp_path / "tables.db") as tables:
        yield tables


@pytest.fixture
def sql():
    """`sql(server, statement, *values)` reads or tampers with a server's SQLite file."""

    def execute(server, statement, *values):
        with closing(sqlite3.connect(server.db, timeout=30)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    return execute
