"""Reads finished games' records, and stores and expires uploaded records (games with no table)."""

from collections.abc import Mapping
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
from architects.study.sql.schema import NO_TABLE, games, reviews

_SWEPT_AT_ONCE = 1000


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


def store_upload(record: Mapping[str, Any], now: float, connection: Connection) -> str:
    """Store an uploaded record. The id is the record's hash, so a repeat upload only postpones expiry."""
    game_id = keys.new_id(f"upload {encode(record)}")
    date = record.get("date") or datetime.fromtimestamp(now, UTC).isoformat(timespec="seconds")
    stored = encode({**record, "date": date})
    quota.charge(quota.ROW_BYTES + len(stored.encode()))
    upsert(games, {"id": game_id, "table_id": NO_TABLE, "finished_at": now, "record": stored}, connection)
    return game_id


def delete_old_uploads(
    kept: Column[str], clock: ClockReading, limits: Limits, connection: Connection
) -> None:
    """`kept` is an indexed column of the ids of games that must stay, because they are somebody's."""
    old = (games.c.table_id == NO_TABLE) & (games.c.finished_at < clock.cutoff(limits.upload_seconds))
    old &= ~exists().where(kept == games.c.id)
    if ids := connection.scalars(select(games.c.id).where(old).limit(_SWEPT_AT_ONCE)).all():
        connection.execute(delete(reviews).where(reviews.c.game_id.in_(ids)))
        connection.execute(delete(games).where(games.c.id.in_(ids)))
