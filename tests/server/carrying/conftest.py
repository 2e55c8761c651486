"""The application in the test's own process, on each kind of database."""

from tests.server.players.conftest import either, home

__all__ = ["either", "home"]
