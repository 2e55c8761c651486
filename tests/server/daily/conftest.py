"""A site for each test."""

import pytest

from architects.profiles.live.background_study import BackgroundStudy
from tests.server.daily.local_site import LocalSite


@pytest.fixture
def site(tmp_path, monkeypatch):
    # The expert takes a second for each deal, so a quick level stands in for it.
    levels = (*(f"level-{number}" for number in range(1, 10)), "level-9")
    monkeypatch.setattr("architects.profiles.live.deals.NUMBERED_LEVELS", levels)
    monkeypatch.setattr(BackgroundStudy, "catch_up", lambda *_: None)  # It would review every game.
    with LocalSite(tmp_path / "site.db") as running:
        yield running
