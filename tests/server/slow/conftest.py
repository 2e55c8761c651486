"""A site for slow games."""

from contextlib import closing

import pytest

from tests.server.slow.slow_site import SlowSite


@pytest.fixture
def site(request, tmp_path, monkeypatch):
    """On SQLite, unless the test parametrises it with "postgresql"."""
    is_postgresql = getattr(request, "param", None) == "postgresql"
    target = request.getfixturevalue("postgres").new_database() if is_postgresql else tmp_path / "site.db"
    with closing(SlowSite(target, monkeypatch)) as running:
        yield running
