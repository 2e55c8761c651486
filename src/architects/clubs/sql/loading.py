"""Loads and looks up clubs and their evenings."""

import contextlib
import time
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row, or_, select

from architects.clubs.model import current_evening, messages
from architects.clubs.model.club import Club
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import Evening
from architects.clubs.sql import evening_codes, evening_lists
from architects.clubs.sql.schema import DELETED, clubs, evenings
from architects.locales import Text
from architects.server import keys
from architects.server.database.damaged_rows import parsing_row
from architects.server.errors import Damaged, Missing
from architects.tables.model.table import Table
from architects.tables.sql.loading import read_table
from architects.tables.sql.schema import tables

StoredEvenings = Sequence[Row[Any]]  # Raw rows. Parsing is slow, so it happens outside the transaction.
# A text search in the JSON. A name cannot cause a false match, since JSON escapes its quotation marks.
IS_DELETED = clubs.c.document.regexp_match('"deleted_at":[0-9]')
HAS_NAME = clubs.c.name != ""  # A row with no name is a placeholder for a club lost to corruption.
_LISTED = 50
_SEARCHED_AT_ONCE = 100  # SQLite limits the depth of an expression.


def load(club_id: str, connection: Connection, lock: bool = False) -> Club:
    club = load_even_if_deleted(club_id, connection, lock)
    if club.deleted_at is not None:
        raise Missing(Text("club.deleted"))
    return club


def load_even_if_deleted(club_id: str, connection: Connection, lock: bool = False) -> Club:
    query = select(clubs.c.version, clubs.c.document).where(clubs.c.id == club_id)
    row = (
        connection.execute(query.with_for_update() if lock else query).first()
        if keys.is_id(club_id)
        else None
    )
    if row is None:
        raise Missing(Text("club.unknown"))
    with _readable(club_id):
        club = Club.from_stored(row.document)
    club.version = row.version
    return club


def load_evening(evening_id: str, connection: Connection) -> tuple[Club, Evening]:
    club = load(version_of(evening_id, connection)[0], connection)
    evening = _evening(club, evening_id, connection)
    evening.next_evening = current_evening.next_evening(
        evening, evening_lists.last_opened(club.id, connection)
    )
    return club, evening


def newest_evening(club: Club, connection: Connection) -> Evening | None:
    """The evening in progress, or else the newest one. A corrupt evening gives None instead of an error."""
    if opened := evening_lists.last_opened(club.id, connection):
        with contextlib.suppress(Damaged):
            return _evening(club, (current_evening.under_way(opened) or opened[0])["id"], connection)
    return None


def load_with_evenings(club_id: str, connection: Connection) -> tuple[Club, StoredEvenings]:
    """The club and its evenings, oldest first, without the deleted ones."""
    club = load(club_id, connection)
    rows = connection.execute(
        select(evenings).where(evening_lists.of_club(club_id)).order_by(*evening_lists.IN_ORDER)
    )
    return club, rows.all()


def load_season(club_id: str, season: int | None, connection: Connection) -> tuple[Club, StoredEvenings]:
    club = load(club_id, connection)
    query = select(evenings).filter_by(club_id=club_id, season=club.find_season(season))
    return club, connection.execute(query.order_by(*evening_lists.IN_ORDER)).all()


def read_if_sound(club: Club, row: Row[Any]) -> Evening | None:
    """Parses an evening's row. Logs a corrupt row, and returns None for it."""
    with contextlib.suppress(Damaged):
        return _read_evening(club, row)
    return None


def version_of(evening_id: str, connection: Connection) -> tuple[str, int]:
    """The id and the version of the evening's club."""
    query = select(clubs.c.id, clubs.c.version).where(
        evenings.c.id == evening_id, evenings.c.club_id == clubs.c.id
    )
    row = connection.execute(query).first() if keys.is_id(evening_id) else None
    if row is None:
        raise Missing(Text("club.unknown_evening"))
    return row.id, row.version


def evening_with_code(code: str, since: float, connection: Connection) -> str | None:
    """The id of the evening with this code. A wrong length gives None; any other wrong code, `Missing`."""
    if len(code) != evening_codes.DIGITS:
        return None
    with contextlib.suppress(Damaged, Missing):
        found = evening_codes.candidate(code, since, connection)
        if found and load_evening(found, connection)[1].code == code:
            return found
    raise Missing(Text("club.wrong_code", count=evening_codes.DIGITS))


def latest_clubs(deleted: bool, connection: Connection, most: int = _LISTED) -> list[messages.ListedClub]:
    query = select(clubs.c.id, clubs.c.name).where(IS_DELETED if deleted else ~IS_DELETED, HAS_NAME)
    rows = connection.execute(query.order_by(clubs.c.updated_at.desc()).limit(most))
    return [{"id": row.id, "name": row.name} for row in rows]


def game_tables(table_ids: Sequence[str], connection: Connection) -> dict[str, Table]:
    found = {}
    for row in connection.execute(select(tables).where(tables.c.id.in_(table_ids))):
        with contextlib.suppress(Damaged):
            found[row.id] = read_table(row)
    return found


def documents_of(club: Club, connection: Connection) -> Documents:
    return Documents(
        club, partial(_evening, connection=connection), partial(_evening_ids, club.id, connection)
    )


def _evening_ids(
    club_id: str, connection: Connection, season: int | None, people: Collection[str]
) -> list[str]:
    """The ids of evenings in `season`, or that may mention `people`. Newest first, deleted ones included."""
    query = select(evenings.c.id).where(evenings.c.club_id == club_id)
    if season is not None:
        of_it = evenings.c.document.contains(f'"season":{season},')
        query = query.where((evenings.c.season == season) | ((evenings.c.season == DELETED) & of_it))
    if 0 < len(people) <= _SEARCHED_AT_ONCE:
        query = query.where(or_(*(evenings.c.document.contains(f'"{person}"') for person in people)))
    return list(connection.scalars(query.order_by(evenings.c.number.desc())))


def _evening(club: Club, evening_id: str, connection: Connection) -> Evening:
    row = connection.execute(select(evenings).filter_by(id=evening_id, club_id=club.id)).first()
    if row is None:
        raise Missing(Text("club.unknown_evening"))
    return _read_evening(club, row)


def _read_evening(club: Club, row: Row[Any]) -> Evening:
    with _readable(row.id):
        evening = Evening.model_validate_json(row.document)
    evening.code = evening_codes.code_of(evening, row.code, time.time())
    evening.follow_merges(club.merged)
    return evening


@contextlib.contextmanager
def _readable(id_: str) -> Iterator[None]:
    try:
        with parsing_row(id_):
            yield
    except Damaged:
        raise Damaged(Text("club.damaged")) from None
