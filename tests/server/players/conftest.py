"""The application in the test's own process, on each kind of database."""

import pytest

from tests.server.players.home_server import HomeServer
from tests.support.migrated import migrated_database


@pytest.fixture
def home(tmp_path):
    with HomeServer(tmp_path / "players.db") as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def either(request, tmp_path):
    is_sqlite = request.param == "sqlite"
    target = tmp_path / "players.db" if is_sqlite else migrated_database(request.getfixturevalue("postgres"))
    with HomeServer(target) as server:
        yield server
