"""Stores the players' tries of the daily deal, and keeps to one a day that counts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from architects.players.sql import players
from architects.players.sql.schema import players as player_rows
from architects.profiles.model.deal import OCCASION, PLAYER, Score, score_in
from architects.profiles.model.deal_page import Entrant, Try
from architects.profiles.sql.deal_schema import deal_tries as tries
from architects.study.sql.schema import games
from architects.tables.model.finished_games import FinishedGame
from architects.tables.model.table import Table
from architects.tables.sql.writing import Outdated

_IS_FINISHED = tries.c.finished_at.is_not(None)
_WITH_TABLES = (
    select(tries, games.c.table_id)
    .outerjoin(games, (games.c.id == tries.c.game_id) & ~_IS_FINISHED)
    .order_by(tries.c.day, tries.c.started_at, tries.c.game_id)
)


def between(player: str, first: date, last: date, connection: Connection) -> list[Try]:
    """The player's tries on these days, in the order in which they began."""
    query = _WITH_TABLES.where(tries.c.player_id == player, tries.c.day.between(str(first), str(last)))
    return [
        Try(
            date.fromisoformat(row.day),
            row.game_id,
            row.table_id,
            score_of(row),
            bool(row.counts),
            bool(row.imported),
        )
        for row in connection.execute(query)
    ]


def open_table(player: str, day: date, connection: Connection) -> str | None:
    """The table of the player's unfinished try. After a merge there may be two: the older is the one."""
    return next((each.table for each in between(player, day, day, connection) if each.table), None)


def day_of(game: str, connection: Connection) -> date | None:
    """The day of the deal that a game on this site was a try of."""
    day = connection.scalar(select(tries.c.day).filter_by(game_id=game, imported=0))
    return date.fromisoformat(day) if day else None


@contextmanager
def days_played(player: str, last: date, connection: Connection) -> Iterator[Iterator[date]]:
    """The days up to `last` on which the player finished a try, newest first. They are read as needed."""
    query = (
        select(tries.c.day)
        .distinct()
        .where(tries.c.player_id == player, tries.c.day <= str(last), _IS_FINISHED)
    )
    with connection.execute(query.order_by(tries.c.day.desc())) as rows:
        yield (date.fromisoformat(row.day) for row in rows)


def entrants(day: date, connection: Connection) -> list[Entrant]:
    """The tries that count on a day, the first to finish first."""
    query = (
        select(tries, player_rows.c.name, player_rows.c.face)
        .join(player_rows, player_rows.c.id == tries.c.player_id)
        .where(tries.c.day == str(day), tries.c.counts == 1, tries.c.imported == 0, _IS_FINISHED)
        .order_by(tries.c.finished_at)
    )
    return [
        Entrant(row.player_id, row.name, row.face, row.game_id, Score(row.own, row.rival, bool(row.won)))
        for row in connection.execute(query)
    ]


def score_of(row: Row[Any]) -> Score | None:
    return None if row.finished_at is None else Score(row.own, row.rival, bool(row.won))


def begin(player: str, day: date, table: Table, connection: Connection) -> None:
    """Note a try, in the transaction that opens its table. Raises `Outdated` if another try is open."""
    if not players.touch(player, connection):
        raise Outdated
    earlier = [each for each in between(player, day, day, connection) if not each.imported]
    if any(each.table for each in earlier):
        raise Outdated
    row = {"player_id": player, "game_id": table.game_id, "day": str(day), "started_at": table.moved_at}
    connection.execute(insert(tries), row | {"counts": int(not earlier), "imported": 0})


def finish(finished: Sequence[FinishedGame], connection: Connection) -> None:
    for game in finished:
        occasion, player = game.summary["occasion"] or "", game.players[PLAYER]
        if player and occasion.startswith(OCCASION):
            own, rival, won = score_in(game.summary["scores"], game.summary["winners"])
            result = {"finished_at": game.at, "own": own, "rival": rival, "won": int(won)}
            connection.execute(update(tries).filter_by(player_id=player, game_id=game.id), result)
            _count_one(player, occasion.removeprefix(OCCASION), connection)


def merge(gone: str, kept: str, connection: Connection) -> None:
    # Both have the same try if one imported the other's file. The one that was played here stays.
    for loser, other in ((gone, kept), (kept, gone)):
        shared = tries.c.game_id.in_(select(tries.c.game_id).filter_by(player_id=other))
        connection.execute(delete(tries).filter_by(player_id=loser, imported=1).where(shared))
    kept_days = select(tries.c.day).filter_by(player_id=kept, counts=1, imported=0)
    both_days = select(tries.c.day).filter_by(player_id=gone, counts=1).where(tries.c.day.in_(kept_days))
    days = connection.scalars(both_days).all()
    connection.execute(update(tries).filter_by(player_id=gone), {"player_id": kept})
    for day in days:
        _count_one(kept, day, connection)


def erase(player: str, connection: Connection) -> None:
    connection.execute(delete(tries).filter_by(player_id=player))


def _count_one(player: str, day: str, connection: Connection) -> None:
    """Merged players may each have a first try. The one that ends first counts: it alone was played blind."""
    firsts = (tries.c.player_id == player, tries.c.day == day, tries.c.counts == 1, tries.c.imported == 0)
    first = select(tries.c.game_id).where(*firsts, _IS_FINISHED).order_by(tries.c.finished_at).limit(1)
    if game := connection.scalar(first):
        connection.execute(update(tries).where(*firsts, tries.c.game_id != game), {"counts": 0})
