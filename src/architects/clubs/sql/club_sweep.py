"""Soft-deletes clubs that were never used, and erases deleted clubs once their grace period is over."""

import contextlib

from sqlalchemy import ColumnElement, Connection, delete, exists, select

from architects.clubs.model.club import Club
from architects.clubs.sql import evening_lists, loading, saving, schema
from architects.clubs.sql.schema import evenings
from architects.server.clock import ClockReading
from architects.server.errors import Damaged
from architects.server.limits import Limits

_AT_ONCE = 100


def delete_unused(clock: ClockReading, limits: Limits, connection: Connection) -> None:
    """Marks a club as deleted if it is idle and has never had a result. An organiser can still restore it."""

    def mark(club: Club) -> None:
        club.deleted_at = clock.now

    has_played = exists().where(evenings.c.club_id == schema.clubs.c.id, evening_lists.HAS_RESULTS)
    since = clock.cutoff(limits.unused_club_seconds)
    for club in _idle(since, ~has_played & ~loading.IS_DELETED, connection):
        saving.change_even_if_deleted(club.id, clock.now, mark, connection)


def erase_deleted(clock: ClockReading, limits: Limits, connection: Connection) -> None:
    """Erases deleted clubs and their evenings. Online games are kept, since they belong to their players."""
    for club in _idle(clock.cutoff(limits.deleted_club_seconds), loading.IS_DELETED, connection):
        if club.deleted_at is not None:
            connection.execute(delete(schema.players_clubs).filter_by(club_id=club.id))
            connection.execute(delete(evenings).where(evenings.c.club_id == club.id))
            connection.execute(delete(schema.clubs).where(schema.clubs.c.id == club.id))


def _idle(since: float, which: ColumnElement[bool], connection: Connection) -> list[Club]:
    """Locks and loads the clubs last changed before `since`. Skips corrupt clubs, so they are not deleted."""
    query = select(schema.clubs.c.id).where(schema.clubs.c.updated_at < since, loading.HAS_NAME, which)
    found = []
    for club_id in connection.scalars(query.limit(_AT_ONCE).with_for_update(skip_locked=True)).all():
        with contextlib.suppress(Damaged):
            found.append(loading.load_even_if_deleted(club_id, connection))
    return found
