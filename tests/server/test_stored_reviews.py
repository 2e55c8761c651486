"""A review that release 1.0 stored has the accuracies that it would be given today."""

import json
import sqlite3
from pathlib import Path

from sqlalchemy import StaticPool, create_engine

from architects import review
from architects.storage import reviews
from architects.storage.lookups import finished_record

DUMP = Path(__file__).with_name("databases") / "1.0.sql"


def test_a_released_review_gives_accuracies():
    game = json.loads(DUMP.with_suffix(".json").read_text(encoding="utf-8"))["finished"]["game"]
    database = sqlite3.connect(":memory:")
    database.executescript(DUMP.read_text(encoding="utf-8"))
    with create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool).connect() as connection:
        assert reviews.load(game, connection).accuracies == []
        today = [seat["accuracy"] for seat in review(finished_record(game, connection))["seats"]]
        assert reviews.accuracies([game, "never-reviewed"], connection) == {game: today}
    database.close()
