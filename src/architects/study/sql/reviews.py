"""The stored reviews. Only the numbers are stored, so the wording can change between releases."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from architects.coach.review.judging import FinishedGame, Judgement
from architects.game.replay import Replay
from architects.server.database.damaged_rows import parsing_row
from architects.server.database.upsert import upsert
from architects.server.json_text import decode, encode
from architects.study.sql.games import finished_record
from architects.study.sql.schema import reviews


def load(game_id: str, connection: Connection) -> Judgement | None:
    """A game's stored review, or None. A review with a NaN (stored as null) counts as missing."""
    stored = connection.scalar(select(reviews.c.judgement).where(reviews.c.game_id == game_id))
    if stored is None:
        return None
    with parsing_row(game_id):
        judgement = Judgement(**decode(stored))
        figures = [judgement.luck, *judgement.chances, *(moves.values() for moves in judgement.moves)]
        return None if any(None in row for row in figures) else judgement


def accuracies(game_ids: Iterable[str], connection: Connection) -> dict[str, list[float | None]]:
    """For each reviewed game in `game_ids`, each seat's accuracy (0 to 100, or None)."""
    found = {}
    for game_id in game_ids:
        if judgement := load(game_id, connection):
            found[game_id] = judgement.accuracies or _finished(game_id, connection).accuracies(
                judgement.moves
            )
    return found


def missing(game_ids: set[str], connection: Connection) -> set[str]:
    """The subset of `game_ids` that have no stored review."""
    return game_ids - set(
        connection.scalars(select(reviews.c.game_id).where(reviews.c.game_id.in_(game_ids)))
    )


def _finished(game_id: str, connection: Connection) -> FinishedGame:
    return FinishedGame(Replay(finished_record(game_id, connection)))


def save(game_id: str, judgement: Judgement, connection: Connection) -> None:
    """Store a review. A row may exist already, if `load` rejected it or another process wrote it first."""
    upsert(reviews, {"game_id": game_id, "judgement": encode(judgement)}, connection)
