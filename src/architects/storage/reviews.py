"""Reviews, kept so that each is computed once. Only figures are stored, so the words may change."""

from collections.abc import Iterable

import orjson
from sqlalchemy import Connection, select
from sqlalchemy.dialects import postgresql, sqlite

from architects.coach.review import FinishedGame, Judgement
from architects.game.replay import Replay
from architects.storage.loading import readable
from architects.storage.lookups import finished_record
from architects.storage.schema import reviews
from architects.tables.model.messages import encode


def load(game_id: str, connection: Connection) -> Judgement | None:
    stored = connection.scalar(select(reviews.c.judgement).where(reviews.c.game_id == game_id))
    with readable(game_id):
        return None if stored is None else Judgement(**orjson.loads(stored))


def accuracies(game_ids: Iterable[str], connection: Connection) -> dict[str, list[float | None]]:
    """Each seat's accuracy, from 0 to 100 or None, in those of the games that have been reviewed."""
    found = {}
    for game_id in game_ids:
        if judgement := load(game_id, connection):
            found[game_id] = judgement.accuracies or _finished(game_id, connection).accuracies(
                judgement.moves
            )
    return found


def _finished(game_id: str, connection: Connection) -> FinishedGame:
    return FinishedGame(Replay(finished_record(game_id, connection)))


def save(game_id: str, judgement: Judgement, losses: list[float], connection: Connection) -> None:
    """Another process may have come first, with the same figures."""
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    row = {"game_id": game_id, "losses": encode(losses), "judgement": encode(judgement)}
    connection.execute(insert(reviews).values(row).on_conflict_do_nothing())
