"""A review that release 1.0 stored gives accuracies, from the figures that it holds."""

import json
import sqlite3
from pathlib import Path

import pytest
from sqlalchemy import StaticPool, create_engine

from architects.game.replay import Replay
from architects.storage import reviews
from architects.storage.lookups import finished_record

DUMP = Path(__file__).with_name("databases") / "1.0.sql"


def test_a_released_review_gives_accuracies():
    held = json.loads(DUMP.with_suffix(".json").read_text(encoding="utf-8"))["finished"]
    game, stakes = held["game"], [0, 0]
    database = sqlite3.connect(":memory:")
    database.executescript(DUMP.read_text(encoding="utf-8"))
    with create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool).connect() as connection:
        stored, replay = reviews.load(game, connection), Replay(finished_record(game, connection))
        found = reviews.accuracies([game, "never-reviewed"], connection)
    database.close()
    for (position, _), moves in zip(replay.choices(), stored.moves, strict=True):
        stakes[position.to_move] += max(moves.values()) - min(moves.values())
    expected = [100 * (1 - loss / stake) for loss, stake in zip(held["loss"], stakes, strict=True)]
    assert (stored.accuracies, found) == ([], {game: pytest.approx(expected, abs=0.06)})
