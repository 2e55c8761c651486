"""The outbox. A row is deleted only after it has been sent, so a process that dies loses nothing."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, case, delete, func, select, tuple_, update

from architects.notifications.model.occasions import Kind
from architects.notifications.sql.schema import outbox
from architects.server.clock import ClockReading
from architects.server.database.upsert import dialect_insert
from architects.server.limits import DAY, Limits

CHAT = "chat"


class Notification(NamedTuple):
    """It has no words yet: those are chosen at sending, from the table and the device as they are then."""

    target: str
    tag: str
    id: str
    service: str
    kind: Kind
    table_id: str
    moment: str
    holder: str
    due_at: float
    expires_at: float
    attempts: int = 0


def add(notification: Notification, connection: Connection) -> None:
    """A row that it replaces keeps its lease, so the newer is not sent until the older has had its answer."""
    row = notification._asdict()
    insert = dialect_insert(outbox, connection).values(row | {"leased_until": 0})
    connection.execute(insert.on_conflict_do_update(index_elements=outbox.primary_key, set_=row))


def next_due(connection: Connection) -> dict[str, float]:
    """For each service that has any rows, when the first can be claimed."""
    later = case((outbox.c.leased_until > outbox.c.due_at, outbox.c.leased_until), else_=outbox.c.due_at)
    query = select(outbox.c.service, func.min(later)).group_by(outbox.c.service)
    return {row[0]: row[1] for row in connection.execute(query)}


def claim(most: Mapping[str, int], now: float, until: float, connection: Connection) -> list[Notification]:
    """Lease up to `most[service]` of each service's rows that are due, the oldest first."""
    claimed = []
    for service, count in most.items():
        query = select(*outbox.c[Notification._fields]).filter_by(service=service)
        query = query.where(outbox.c.due_at <= now, outbox.c.leased_until <= now).order_by(outbox.c.due_at)
        rows = connection.execute(query.limit(count).with_for_update(skip_locked=True))
        claimed += [Notification(*row) for row in rows]
    if claimed:
        is_claimed = tuple_(outbox.c.target, outbox.c.tag).in_([(each.target, each.tag) for each in claimed])
        connection.execute(update(outbox).where(is_claimed).values(leased_until=until))
    return claimed


def remove(claimed: Notification, connection: Connection) -> None:
    if not connection.execute(delete(outbox).where(_is_row_of(claimed), outbox.c.id == claimed.id)).rowcount:
        _release(claimed, connection)


def put_back(claimed: Notification, connection: Connection) -> None:
    """Store its new `due_at` and `attempts`, unless a newer notification has taken its row."""
    same = update(outbox).where(_is_row_of(claimed), outbox.c.id == claimed.id)
    connection.execute(same.values(due_at=claimed.due_at, attempts=claimed.attempts))
    _release(claimed, connection)


def is_untried(target: str, tag: str, connection: Connection) -> bool:
    return connection.scalar(select(outbox.c.id).filter_by(target=target, tag=tag, attempts=0)) is not None


def sweep(clock: ClockReading, _: Limits, connection: Connection) -> None:
    """The dispatcher drops what has expired. These are the rows of a service that it no longer sends to."""
    connection.execute(delete(outbox).where(outbox.c.expires_at < clock.cutoff(DAY)))


def _release(claimed: Notification, connection: Connection) -> None:
    connection.execute(update(outbox).where(_is_row_of(claimed)).values(leased_until=0))


def _is_row_of(notification: Notification) -> ColumnElement[bool]:
    return (outbox.c.target == notification.target) & (outbox.c.tag == notification.tag)
