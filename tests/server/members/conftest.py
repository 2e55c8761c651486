"""A private site that these tests share, and its owner."""

import pytest

from tests.support.private_site import Visitor
from tests.support.server import Server


@pytest.fixture(scope="session")
def private_site():
    with Server("--private", "--log-level", "debug", requests_per_minute=100_000) as server:
        yield server


@pytest.fixture(scope="session")
def owner(private_site):
    return Visitor.owner(private_site)
