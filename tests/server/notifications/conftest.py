"""A site that sends to a push service on loopback, and two players who have subscribed there."""

import pytest

from tests.server.notifications.notifying_site import NotifyingSite
from tests.support.push_service import PushService


@pytest.fixture
def push():
    with PushService() as service:
        yield service


@pytest.fixture
def site(tmp_path, push):
    with NotifyingSite(tmp_path / "site.db", push) as running:
        yield running


@pytest.fixture
def mei(site, push):
    player = site.player("Mei")
    player.phone = push.subscribe(player)
    return player


@pytest.fixture
def bo(site, push):
    player = site.player("小波")
    player.phone = push.subscribe(player, "zh")
    return player
