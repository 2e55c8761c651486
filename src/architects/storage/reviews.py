"""Reviews, kept so that each is computed once. Only figures are stored, so the words may change."""

import orjson
from sqlalchemy import Connection, select
from sqlalchemy.dialects import postgresql, sqlite

from architects.coach.review import Judgement
from architects.storage.loading import readable
from architects.storage.schema import reviews
from architects.tables.model.messages import encode


def load(game_id: str, connection: Connection) -> Judgement | None:
    stored = connection.scalar(select(reviews.c.judgement).where(reviews.c.game_id == game_id))
    with readable(game_id):
        return None if stored is None else Judgement(**orjson.loads(stored))


def save(game_id: str, judgement: Judgement, losses: list[float], connection: Connection) -> None:
    """Another process may have come first, with the same figures."""
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    row = {"game_id": game_id, "losses": encode(losses), "judgement": encode(judgement)}
    connection.execute(insert(reviews).values(row).on_conflict_do_nothing())
