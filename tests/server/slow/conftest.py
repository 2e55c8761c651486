"""A site for slow games."""

from contextlib import closing

import pytest

from tests.server.slow.slow_site import SlowSite


@pytest.fixture
def site(tmp_path, monkeypatch):
    with closing(SlowSite(tmp_path / "site.db", monkeypatch)) as running:
        yield running
