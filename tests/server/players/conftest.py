"""The application in the test's own process, on each kind of database."""

import pytest

from tests.server.players.home_server import HomeServer


@pytest.fixture
def home(tmp_path):
    with HomeServer(tmp_path / "players.db") as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def either(request, tmp_path):
    is_sqlite = request.param == "sqlite"
    target = tmp_path / "players.db" if is_sqlite else request.getfixturevalue("postgres").new_database()
    with HomeServer(target) as server:
        yield server
