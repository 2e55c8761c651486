"""The SQL of a server's maintenance: process heartbeats, expiring idle tables, and the health check."""

from sqlalchemy import Connection, delete, insert, select, update

from architects.server import keys
from architects.server.clock import ClockReading
from architects.server.database.upsert import upsert
from architects.server.errors import Damaged
from architects.server.limits import DAY, HOUR, Limits
from architects.tables.model.ownership import listings
from architects.tables.model.pauses_and_timeouts import idle_lifetime
from architects.tables.sql import players_tables
from architects.tables.sql.loading import read_table
from architects.tables.sql.schema import processes, tables

_SWEPT_AT_ONCE = 1000


def write_heartbeat(process: str, now: float, connection: Connection) -> None:
    upsert(processes, {"id": process, "seen_at": now}, connection)


def processes_since(moment: float, connection: Connection) -> set[str]:
    """The processes with a heartbeat since `moment`. Ignores heartbeats dated far ahead by a wrong clock."""
    recent = processes.c.seen_at.between(moment, moment + HOUR)
    return set(connection.scalars(select(processes.c.id).where(recent)))


def forget(process: str, connection: Connection) -> None:
    connection.execute(delete(processes).where(processes.c.id == process))


def sweep(clock: ClockReading, limits: Limits, connection: Connection) -> None:
    """Delete idle lobbies that nobody joined, and free the join codes of other idle tables."""
    connection.execute(delete(processes).where(processes.c.seen_at < clock.cutoff(DAY)))
    if not clock.is_trusted_for(min(limits.lobby_seconds, limits.code_seconds)):
        return
    query = select(tables).where(tables.c.lapses_at < clock.now).limit(_SWEPT_AT_ONCE)
    alive = processes_since(clock.now - limits.process_seconds, connection)
    for row in connection.execute(query.with_for_update(skip_locked=True)).all():
        try:
            table = read_table(row)
        except Damaged:
            table = None  # Never delete a corrupt table, since it may have had players.
        its = tables.c.id == row.id
        life = idle_lifetime(table, limits) if table else limits.code_seconds
        is_open_somewhere = table is not None and bool(alive & table.presence.keys())
        if is_open_somewhere or row.updated_at >= clock.cutoff(life):
            connection.execute(update(tables).where(its), {"lapses_at": clock.now + min(life, HOUR)})
        elif table and table.is_unjoined:
            connection.execute(delete(tables).where(its))
            for player in sorted(listings(table)):
                players_tables.forget(player, table.id, connection)
        else:
            connection.execute(
                update(tables).where(its), {"code": None, "lapses_at": None, "version": row.version + 1}
            )


def try_saving(connection: Connection) -> None:
    """The health check: write a row as large as a table's, and delete it again."""
    row = {"id": keys.new_id(), "version": 0, "document": " " * 4096, "has_played": 0, "updated_at": 0}
    connection.execute(insert(tables), row)
    connection.execute(delete(tables).where(tables.c.id == row["id"]))
