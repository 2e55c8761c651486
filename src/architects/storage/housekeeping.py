"""The SQL of a server's upkeep: versions, live processes, deleting what has lapsed, the health check."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from architects.storage.schema import NO_TABLE, games, processes, reviews, tables
from architects.tables.limits import DAY, Limits
from architects.tables.model import keys

_IDS_A_QUERY = 500
_SWEPT_AT_ONCE = 1000
_VERSIONS = select(tables.c.id, tables.c.version).where(tables.c.id.in_(bindparam("ids", expanding=True)))


def versions(table_ids: Sequence[str], connection: Connection) -> dict[str, int]:
    chunks = (table_ids[start : start + _IDS_A_QUERY] for start in range(0, len(table_ids), _IDS_A_QUERY))
    return {row.id: row.version for ids in chunks for row in connection.execute(_VERSIONS, {"ids": ids})}


def announce(process: str, now: float, connection: Connection) -> None:
    if not connection.execute(update(processes).where(processes.c.id == process), {"seen_at": now}).rowcount:
        connection.execute(insert(processes), {"id": process, "seen_at": now})


def processes_since(moment: float, connection: Connection) -> set[str]:
    return set(connection.scalars(select(processes.c.id).where(processes.c.seen_at > moment)))


def forget(process: str, connection: Connection) -> None:
    connection.execute(delete(processes).where(processes.c.id == process))


def sweep(now: float, limits: Limits, connection: Connection) -> None:
    """Delete old uploads and lapsed tables that never played, and free the codes of other lapsed tables."""
    query = select(tables.c.id).where(tables.c.lapses_at < now).limit(_SWEPT_AT_ONCE)
    if ids := connection.scalars(query.with_for_update(skip_locked=True)).all():
        lapsed = tables.c.id.in_(ids)
        connection.execute(delete(tables).where(lapsed, tables.c.has_played == 0))
        freed = update(tables).values(code=None, lapses_at=None, version=tables.c.version + 1)
        connection.execute(freed.where(lapsed))
    old = (games.c.table_id == NO_TABLE) & (games.c.finished_at < now - limits.upload_seconds)
    if ids := connection.scalars(select(games.c.id).where(old).limit(_SWEPT_AT_ONCE)).all():
        connection.execute(delete(reviews).where(reviews.c.game_id.in_(ids)))
        connection.execute(delete(games).where(games.c.id.in_(ids)))
    connection.execute(delete(processes).where(processes.c.seen_at < now - DAY))


def try_saving(connection: Connection) -> None:
    """Write a row as large as a table's, and delete it again."""
    row = {"id": keys.new_id(), "version": 0, "document": " " * 4096, "has_played": 0, "updated_at": 0}
    connection.execute(insert(tables), row)
    connection.execute(delete(tables).where(tables.c.id == row["id"]))
