"""The application in the test's own process, with its tables running."""

import pytest

from tests.server.profiles.local_site import LocalSite


@pytest.fixture
def site(tmp_path):
    with LocalSite(tmp_path / "site.db") as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def either_site(request, tmp_path):
    is_sqlite = request.param == "sqlite"
    target = tmp_path / "site.db" if is_sqlite else request.getfixturevalue("postgres").new_database()
    with LocalSite(target) as running:
        yield running
