"""Finds the slow tables that need a room, by the indexed column `wake_at`."""

from sqlalchemy import ColumnElement, Connection, select, update

from architects.server.clock import ClockReading
from architects.server.limits import DAY
from architects.tables.model.commands import MOST_DAYS
from architects.tables.model.pauses_and_timeouts import wake_at
from architects.tables.model.table import Table
from architects.tables.sql.schema import tables

_FURTHEST = (MOST_DAYS + 1) * DAY


def any_due(clock: ClockReading, connection: Connection) -> bool:
    """A read, so that an idle server writes nothing."""
    return any(connection.scalar(select(tables.c.id).where(due).limit(1)) for due in _conditions(clock))


def lease(clock: ClockReading, seconds: float, most: int, connection: Connection) -> list[str]:
    """Take the tables that are due, longest due first, and put each off for `seconds`.

    Other processes then leave them alone, and one that fails does not hold up the rest. A saved change
    sets the right time again. If this process dies first, the table is due once more when the time is up.
    """
    ids: list[str] = []
    for due in _conditions(clock):
        query = select(tables.c.id).where(due).order_by(tables.c.wake_at).limit(most - len(ids))
        ids += connection.scalars(query.with_for_update(skip_locked=True))
    put_off(ids, clock.now + seconds, connection)
    return ids


def put_off(ids: list[str], until: float, connection: Connection) -> None:
    connection.execute(update(tables).where(tables.c.id.in_(ids)).values(wake_at=until))


def give_back(table: Table, connection: Connection) -> None:
    """End the lease of a table that needed no change."""
    connection.execute(
        update(tables).filter_by(id=table.id, version=table.version).values(wake_at=wake_at(table))
    )


def _conditions(clock: ClockReading) -> list[ColumnElement[bool]]:
    # A time further off than any turn was set by a wrong clock, unless it is this one that is wrong.
    misdated = [tables.c.wake_at > clock.now + _FURTHEST] if clock.is_trusted_for(_FURTHEST) else []
    return [tables.c.wake_at <= clock.now, *misdated]
