"""Reading and changing clubs and their evenings.

Every change first locks the club's row, so changes to one club happen in turn, whichever process makes them.
"""

import contextlib
import secrets
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import orjson
from sqlalchemy import Connection, Row, insert, select, update

from architects.club.model import messages, results
from architects.club.model.club import Club
from architects.club.model.evening import Evening
from architects.locales import Text
from architects.storage.loading import read_table, readable
from architects.storage.schema import clubs, evenings, tables
from architects.tables.model import keys
from architects.tables.model.errors import Damaged, Limited, Missing
from architects.tables.model.messages import encode
from architects.tables.model.table import Table

T = TypeVar("T")
_LISTED = 50
_CODE_DRAWS = 50


def create(club: Club, now: float, connection: Connection) -> None:
    row = {
        "id": club.id,
        "version": 1,
        "name": club.name,
        "updated_at": now,
        "document": club.model_dump_json(),
    }
    connection.execute(insert(clubs), row)


def load(club_id: str, connection: Connection, lock: bool = False) -> Club:
    query = select(clubs.c.version, clubs.c.document).where(clubs.c.id == club_id)
    row = (
        connection.execute(query.with_for_update() if lock else query).first()
        if keys.is_id(club_id)
        else None
    )
    if row is None:
        raise Missing(Text("club.unknown"))
    with _readable(club_id):
        club = Club.model_validate_json(row.document)
    club.version = row.version
    return club


def load_evening(evening_id: str, connection: Connection, lock: bool = False) -> tuple[Club, Evening]:
    club = load(version_of(evening_id, connection)[0], connection, lock)
    return club, _evening(club, evening_id, connection)


def newest_evening(club: Club, connection: Connection) -> Evening | None:
    """None too if it is damaged, which must not shut the whole club."""
    with contextlib.suppress(Damaged, Missing):
        return _evening(club, club.newest_evening, connection) if club.newest_evening else None
    return None


def evening_rows(
    club_id: str, connection: Connection, after: int = 0, season: int | None = None
) -> Sequence[Row[Any]]:
    """Oldest first, for `read_evenings`."""
    query = select(evenings).where(evenings.c.club_id == club_id, evenings.c.number > after)
    if season is not None:
        query = query.where(evenings.c.season == season)
    return connection.execute(query.order_by(evenings.c.number)).all()


def read_evenings(club: Club, rows: Sequence[Row[Any]]) -> Iterator[Evening]:
    """Needs no transaction. A damaged evening is logged and left out."""
    for row in rows:
        with contextlib.suppress(Damaged):
            yield _read_evening(club, row)


def load_season(club_id: str, season: int | None, connection: Connection) -> tuple[Club, Sequence[Row[Any]]]:
    club = load(club_id, connection)
    return club, evening_rows(club_id, connection, season=club.find_season(season))


def change_club(
    club_id: str, now: float, edit: Callable[[Club, Evening | None], None], connection: Connection
) -> int:
    """`edit` may change the newest evening too. Returns the version."""
    club = load(club_id, connection, lock=True)
    newest = newest_evening(club, connection)
    edit(club, newest)
    if newest:
        _save_evening(newest, connection)
    return _save(club, now, connection)


def change_evening(
    evening_id: str, now: float, edit: Callable[[Club, Evening], T], connection: Connection
) -> tuple[T, int]:
    """Returns the answer of `edit`, and the version. A repeat that changes nothing wakes nobody."""
    club, evening = load_evening(evening_id, connection, lock=True)
    before = (club.model_dump_json(), evening.model_dump_json())
    answer = edit(club, evening)
    if before == (club.model_dump_json(), evening.model_dump_json()):
        return answer, club.version
    return answer, _save_both(club, evening, now, connection)


def add_evening(
    club_id: str,
    evening_id: str,
    now: float,
    code_seconds: int,
    make: Callable[[Club, Evening | None], Evening],
    connection: Connection,
) -> None:
    """Nothing happens if the evening is there already."""
    club = load(club_id, connection, lock=True)
    if connection.scalar(select(evenings.c.id).where(evenings.c.id == evening_id)):
        return
    evening = make(club, newest_evening(club, connection))
    place = {"id": evening.id, "club_id": club.id, "number": evening.number, "season": evening.season}
    connection.execute(
        insert(evenings),
        place | {"date": now, "code": _free_code(now - code_seconds, connection)} | _columns(evening),
    )
    _save(club, now, connection)


def record_games(finished: Sequence[Table], now: float, connection: Connection) -> None:
    """In the transaction of the games' last moves, which a damaged evening must not hold up."""
    games = [(table, table.club_game) for table in finished if table.club_game]
    # Processes that lock rows in one order cannot deadlock.
    for table, played in sorted(games, key=lambda game: game[1].club):
        with contextlib.suppress(Damaged, Missing):
            club, evening = load_evening(played.evening, connection, lock=True)
            results.record_game(evening, table.id, table.game_id, played, now)
            _save_both(club, evening, now, connection)


def version_of(evening_id: str, connection: Connection) -> tuple[str, int]:
    """The id and the version of the evening's club."""
    query = select(clubs.c.id, clubs.c.version).where(
        evenings.c.id == evening_id, evenings.c.club_id == clubs.c.id
    )
    row = connection.execute(query).first() if keys.is_id(evening_id) else None
    if row is None:
        raise Missing(Text("club.unknown_evening"))
    return row.id, row.version


def versions(club_ids: Sequence[str], connection: Connection) -> dict[str, int]:
    query = select(clubs.c.id, clubs.c.version).where(clubs.c.id.in_(club_ids))
    return {row.id: row.version for row in connection.execute(query)}


def evening_with_code(code: str, since: float, connection: Connection) -> str | None:
    found: str | None = connection.scalar(
        select(evenings.c.id).where(evenings.c.code == code, evenings.c.date >= since)
    )
    return found


def latest_clubs(connection: Connection) -> list[messages.ListedClub]:
    query = select(clubs.c.id, clubs.c.name).order_by(clubs.c.updated_at.desc()).limit(_LISTED)
    return [{"id": row.id, "name": row.name} for row in connection.execute(query)]


def latest_evenings(club_id: str, season: int, connection: Connection) -> list[messages.ListedEvening]:
    query = select(evenings.c.summary).where(evenings.c.club_id == club_id, evenings.c.season == season)
    with _readable(club_id):
        return list(
            map(orjson.loads, connection.scalars(query.order_by(evenings.c.number.desc()).limit(_LISTED)))
        )


def game_tables(table_ids: Sequence[str], connection: Connection) -> dict[str, Table]:
    found = {}
    for row in connection.execute(select(tables).where(tables.c.id.in_(table_ids))):
        with contextlib.suppress(Damaged):
            found[row.id] = read_table(row)
    return found


def _evening(club: Club, evening_id: str, connection: Connection) -> Evening:
    row = connection.execute(select(evenings).where(evenings.c.id == evening_id)).first()
    if row is None:
        raise Missing(Text("club.unknown_evening"))
    return _read_evening(club, row)


def _read_evening(club: Club, row: Row[Any]) -> Evening:
    with _readable(row.id):
        evening = Evening.model_validate_json(row.document)
    evening.code = row.code
    evening.follow_merges(club.merged)
    return evening


def _save(club: Club, now: float, connection: Connection) -> int:
    row = {
        "version": club.version + 1,
        "name": club.name,
        "updated_at": now,
        "document": club.model_dump_json(),
    }
    connection.execute(update(clubs).where(clubs.c.id == club.id), row)
    return club.version + 1


def _save_both(club: Club, evening: Evening, now: float, connection: Connection) -> int:
    is_past = evening.number <= club.can_settle
    if is_past and list(evening.counted()) != list(_evening(club, evening.id, connection).counted()):
        club.rewrite_past()
    _save_evening(evening, connection)
    return _save(club, now, connection)


def _save_evening(evening: Evening, connection: Connection) -> None:
    connection.execute(update(evenings).where(evenings.c.id == evening.id), _columns(evening))


def _columns(evening: Evening) -> dict[str, str]:
    summary = messages.ListedEvening(
        id=evening.id,
        name=evening.name,
        date=int(evening.date),
        finished=evening.finished,
        people=len(evening.people),
    )
    return {"summary": encode(summary), "document": evening.model_dump_json()}


def _free_code(lapsed_before: float, connection: Connection) -> str:
    """It begins with 0, as no table's code does."""
    for _ in range(_CODE_DRAWS):
        code = f"{1 + secrets.randbelow(10 ** (keys.CODE_DIGITS - 1) - 1):0{keys.CODE_DIGITS}}"
        lapsed = update(evenings).where(evenings.c.code == code, evenings.c.date < lapsed_before)
        connection.execute(lapsed.values(code=None))
        if connection.scalar(select(evenings.c.code).where(evenings.c.code == code)) is None:
            return code
    raise Limited(Text("limit.server_full"))


@contextlib.contextmanager
def _readable(id_: str) -> Iterator[None]:
    try:
        with readable(id_):
            yield
    except Damaged:
        raise Damaged(Text("club.damaged")) from None
