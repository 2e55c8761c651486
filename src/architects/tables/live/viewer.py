"""One connection's place at a table."""

import time
from abc import ABC, abstractmethod
from typing import Any

import orjson

from architects.locales import Problem
from architects.tables.model import event_log
from architects.tables.model.snapshot import Snapshot


def encode(message: dict[str, Any]) -> str:
    return orjson.dumps(message).decode()


class Viewer(ABC):
    """Remembers how much of the log it has been sent. The transport is its subclass's affair."""

    def __init__(self, holder: str | None) -> None:
        self.holder = holder
        self._log: tuple[str | None, list[int]] | None = None
        self._events_sent = 0
        self.shown_at = 0.0

    @abstractmethod
    def send(self, message: str) -> None:
        """Must not block."""

    @abstractmethod
    def dismiss(self, reason: Problem) -> None:
        """Say why, and end the connection."""

    def start_over(self) -> None:
        self._log = None

    def show(self, snapshot: Snapshot, encoded: dict[tuple[str | None, int], str]) -> None:
        """Send the snapshot. Viewers who see the same share one message through `encoded`."""
        log = (snapshot.table.game_id, snapshot.table.seats_of(self.holder))
        key = (self.holder, self._events_sent if log == self._log else 0)
        if key not in encoded:
            encoded[key] = encode(snapshot.state(*key))
        self._log, self.shown_at = log, time.monotonic()
        self._events_sent = event_log.length(snapshot.position.game) if snapshot.position else 0
        self.send(encoded[key])
