"""A site for slow games."""

from contextlib import closing

import pytest

from tests.server.slow.slow_site import SlowSite
from tests.support.migrated import migrated_database


@pytest.fixture
def site(request, tmp_path, monkeypatch):
    """On SQLite, unless the test parametrises it with "postgresql"."""
    is_postgresql = getattr(request, "param", None) == "postgresql"
    target = migrated_database(request.getfixturevalue("postgres")) if is_postgresql else tmp_path / "site.db"
    with closing(SlowSite(target, monkeypatch)) as running:
        yield running
