"""Reads finished games' records, and stores and expires uploaded records (games with no table)."""

from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Column, Connection, delete, exists, select

from architects.locales import Text
from architects.server import keys, quota
from architects.server.clock import ClockReading
from architects.server.database.damaged_rows import parsing_row
from architects.server.database.upsert import upsert
from architects.server.errors import Conflict, Missing
from architects.server.json_text import decode, encode
from architects.server.limits import Limits
from architects.study.sql.schema import FROM_FILE, NO_TABLE, games, reviews

IS_FROM_OUTSIDE = games.c.table_id.in_((NO_TABLE, FROM_FILE))
_SWEPT_AT_ONCE = 200


def finished_record(game_id: str, connection: Connection) -> dict[str, Any]:
    """A finished game's record. A game in play is refused, since its record shows cards peeked at."""
    query = select(games.c.finished_at, games.c.record).where(games.c.id == game_id)
    row = connection.execute(query).first() if keys.is_id(game_id) else None
    if row is None:
        raise Missing(Text("table.unknown_game"))
    if row.finished_at is None:
        raise Conflict(Text("table.game_live"))
    with parsing_row(game_id):
        return dict(decode(row.record))


def finished_at(game_id: str, connection: Connection) -> float:
    return connection.scalar(select(games.c.finished_at).where(games.c.id == game_id)) or 0


def dated(record: Mapping[str, Any], seconds: float) -> dict[str, Any]:
    """Every stored record has a date. One that lacks it gets this time."""
    date = record.get("date") or datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
    return {**record, "date": date}


def store_upload(record: Mapping[str, Any], now: float, connection: Connection) -> str:
    """Store an uploaded record. The id is the record's hash, so a repeat upload only postpones expiry."""
    game_id = keys.new_id(f"upload {encode(record)}")
    stored = encode(dated(record, now))
    quota.charge(quota.ROW_BYTES + len(stored.encode()))
    # A file chooses its games' ids, so another game may have this one, and a review.
    if connection.scalar(select(games.c.table_id).where(games.c.id == game_id)) == FROM_FILE:
        delete_games([game_id], connection)
    upsert(games, {"id": game_id, "table_id": NO_TABLE, "finished_at": now, "record": stored}, connection)
    return game_id


def delete_games(ids: Collection[str], connection: Connection) -> None:
    connection.execute(delete(reviews).where(reviews.c.game_id.in_(ids)))
    connection.execute(delete(games).where(games.c.id.in_(ids)))


def delete_old_uploads(
    kept: Column[str], clock: ClockReading, limits: Limits, connection: Connection
) -> bool:
    """`kept` is an indexed column of the ids of games that must stay, because they are somebody's."""
    old = IS_FROM_OUTSIDE & (games.c.finished_at < clock.cutoff(limits.upload_seconds))
    old &= ~exists().where(kept == games.c.id)
    if ids := connection.scalars(select(games.c.id).where(old).limit(_SWEPT_AT_ONCE)).all():
        delete_games(ids, connection)
    return len(ids) == _SWEPT_AT_ONCE
