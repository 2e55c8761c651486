"""The damage report for a database's owner: what was lost, and the last good backup."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypedDict

from sqlalchemy import Connection, select
from sqlalchemy.exc import SQLAlchemyError

from architects.app.schema import metadata
from architects.clubs.sql.schema import clubs, evenings
from architects.hosting.database import damage_record, integrity
from architects.hosting.database.backups import backup_folder, sqlite_files
from architects.hosting.database.backups.validation import checked_copy
from architects.hosting.database.damage_record import Damage
from architects.locales import Problem
from architects.server import keys
from architects.server.database.raw_sqlite import RowKey


class LostEvenings(TypedDict):
    club: str  # The club's name, or "" if unknown.
    count: int


class Report(TypedDict):
    found_at: float
    unnamed: Literal["some", "all"] | None
    clubs: list[str]  # The lost clubs' names. An unknown name is "".
    evenings: list[LostEvenings]
    tables: int
    games: int
    players: int  # Those who lost their own row, or any of their results, puzzles or notes.
    devices: int  # These are signed out.
    last_good: str | None  # The name of the last good backup.
    brings_back: Literal["all", "some", "none"]  # How much of the loss that backup would restore.


def report(path: Path) -> Report | None:
    if (found := damage_record.load(path).unresolved) is None:
        return None
    # Ignore garbled ids. Each comes from a damaged row that is also listed under its real id.
    found.lost = {row for row in found.lost if keys.is_id(row.id)} or found.lost

    def lost(*tables: str) -> set[str]:
        return {row.id for row in found.lost if row.table in tables}

    with sqlite_files.transaction(path, reading=True) as connection:
        names = _club_names(connection)
        query = select(evenings.c.id, evenings.c.club_id).where(evenings.c.id.in_(lost("evenings")))
        club_of = {row.id: row.club_id for row in connection.execute(query)}
    last_good, held, earlier_names = _last_good(path, found)
    names = earlier_names | names
    by_club = Counter(club_of.get(evening, "") for evening in lost("evenings"))
    return {
        "found_at": found.found_at,
        "unnamed": found.unnamed,
        "clubs": sorted(names.get(club, "") for club in lost("clubs")),
        "evenings": [
            {"club": names.get(club, ""), "count": count} for club, count in sorted(by_club.items())
        ],
        "tables": len(lost("tables")),
        "games": len(lost("games", "moves")),
        "players": len(lost(*integrity.OF_PLAYERS)),
        "devices": len(lost("devices")),
        "last_good": last_good,
        "brings_back": "all" if held == len(found.lost) else "some" if held else "none",
    }


def _last_good(path: Path, found: Damage) -> tuple[str | None, int, dict[str, str]]:
    """Find the last good backup. Returns (its name, how many lost rows it contains, club names by id)."""
    earlier = [copy for copy in backup_folder.listed(str(path)) if copy.path.name in found.earlier_backups]
    # Try these backups last: uploaded ones, ones made just before a restore, and any newer than the damage.
    earlier.sort(key=lambda copy: (copy.kind in ("restore", "added"), copy.made_at > found.found_at + 60))
    for copy in earlier:
        with (
            suppress(Problem, OSError, SQLAlchemyError),
            checked_copy(copy.path) as backup,
            sqlite_files.transaction(backup, reading=True) as connection,
        ):
            if not integrity.garbled_rows(sqlite_files.driver(connection)) & found.lost:
                held = sum(_holds(row, connection) for row in found.lost)
                return copy.path.name, held, _club_names(connection)
    return None, 0, {}


def _holds(row: RowKey, connection: Connection) -> bool:
    ids = metadata.tables[row.table].c[integrity.id_column(row.table)]
    return connection.scalar(select(ids).where(ids == row.id).limit(1)) is not None


def _club_names(connection: Connection) -> dict[str, str]:
    return {row.id: row.name for row in connection.execute(select(clubs.c.id, clubs.c.name)) if row.name}
