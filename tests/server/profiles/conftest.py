"""The application in the test's own process, with its tables running."""

import pytest

from tests.server.profiles.local_site import LocalSite
from tests.support.migrated import migrated_database


@pytest.fixture
def site(tmp_path):
    with LocalSite(tmp_path / "site.db") as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def either_site(request, tmp_path):
    is_sqlite = request.param == "sqlite"
    target = tmp_path / "site.db" if is_sqlite else migrated_database(request.getfixturevalue("postgres"))
    with LocalSite(target) as running:
        yield running
