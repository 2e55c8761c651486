"""Keeps invitations from being a nuisance: a daily limit for each pair of players, and blocking."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, or_, select

from architects.locales import Text
from architects.server.clock import ClockReading
from architects.server.database.upsert import dialect_insert, upsert
from architects.server.errors import Limited
from architects.server.limits import DAY, Limits
from architects.tables.sql.schema import inviters

MOST_IN_A_DAY = 5


def count(inviter: str, invitee: str, now: float, connection: Connection) -> None:
    """Count an invitation, or raise `Limited`."""
    row = _locked(inviter, invitee, now, connection)
    if abs(now - row["since"]) >= DAY:
        row |= {"sent": 0, "since": now}
    if row["sent"] >= MOST_IN_A_DAY:
        raise Limited(Text("limit.invitations", most=MOST_IN_A_DAY), int(row["since"] + DAY - now) + 1)
    upsert(inviters, row | {"sent": row["sent"] + 1}, connection)


def block(inviter: str, invitee: str, now: float, connection: Connection) -> None:
    upsert(inviters, _locked(inviter, invitee, now, connection) | {"blocked_at": now}, connection)


def blocking(inviter: str, connection: Connection) -> dict[str, float]:
    """Who has blocked this player, and when."""
    query = select(inviters).where(inviters.c.inviter == inviter, inviters.c.blocked_at.is_not(None))
    return {row.invitee: row.blocked_at for row in connection.execute(query)}


def merge(gone: str, kept: str, connection: Connection) -> None:
    for old in connection.execute(select(inviters).where(_names(gone))).all():
        inviter, invitee = (kept if each == gone else each for each in (old.inviter, old.invitee))
        if inviter != invitee:
            row = _locked(inviter, invitee, old.since, connection)
            blocked_at = max(row["blocked_at"] or 0, old.blocked_at or 0) or None
            upsert(inviters, row | {"sent": row["sent"] + old.sent, "blocked_at": blocked_at}, connection)
    erase(gone, connection)


def erase(player: str, connection: Connection) -> None:
    connection.execute(delete(inviters).where(_names(player)))


def sweep(clock: ClockReading, _: Limits, connection: Connection) -> None:
    is_spent = inviters.c.since < clock.cutoff(DAY)
    connection.execute(delete(inviters).where(is_spent, inviters.c.blocked_at.is_(None)))


def _names(player: str) -> ColumnElement[bool]:
    return or_(inviters.c.inviter == player, inviters.c.invitee == player)


def _locked(inviter: str, invitee: str, now: float, connection: Connection) -> dict[str, Any]:
    pair = {"inviter": inviter, "invitee": invitee}
    connection.execute(
        dialect_insert(inviters, connection).on_conflict_do_nothing(), pair | {"sent": 0, "since": now}
    )
    return dict(connection.execute(select(inviters).filter_by(**pair).with_for_update()).mappings().one())
