"""The small statements of a process's regular round."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from architects.storage.schema import processes, tables
from architects.tables.limits import DAY

_IDS_A_QUERY = 500
_SWEPT_AT_ONCE = 1000
_VERSIONS = select(tables.c.id, tables.c.version).where(tables.c.id.in_(bindparam("ids", expanding=True)))


def versions(table_ids: Sequence[str], connection: Connection) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(table_ids), _IDS_A_QUERY):
        rows = connection.execute(_VERSIONS, {"ids": table_ids[start : start + _IDS_A_QUERY]}).all()
        found.update((table_id, version) for table_id, version in rows)
    return found


def announce(process: str, now: float, connection: Connection) -> None:
    if not connection.execute(update(processes).where(processes.c.id == process), {"seen_at": now}).rowcount:
        connection.execute(insert(processes), {"id": process, "seen_at": now})


def processes_since(moment: float, connection: Connection) -> set[str]:
    return set(connection.scalars(select(processes.c.id).where(processes.c.seen_at > moment)))


def forget(process: str, connection: Connection) -> None:
    connection.execute(delete(processes).where(processes.c.id == process))


def sweep(now: float, connection: Connection) -> None:
    """Delete lapsed tables that never played, and free the codes of the others."""
    query = select(tables.c.id).where(tables.c.lapses_at < now).limit(_SWEPT_AT_ONCE)
    if ids := connection.scalars(query.with_for_update(skip_locked=True)).all():
        lapsed = tables.c.id.in_(ids)
        connection.execute(delete(tables).where(lapsed, tables.c.has_played == 0))
        freed = update(tables).values(code=None, lapses_at=None, version=tables.c.version + 1)
        connection.execute(freed.where(lapsed))
    connection.execute(delete(processes).where(processes.c.seen_at < now - DAY))
