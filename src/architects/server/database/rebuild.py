"""Rebuilds an SQLite file that has corrupt pages, from the rows that can still be read.

If a corrupt page were left in place, writes to the good rows near it would fail too.
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from architects.locales import Problem
from architects.server import keys
from architects.server.database import engines, failures, migrate, raw_sqlite
from architects.server.database.raw_sqlite import RowKey

# Each lost row gets a placeholder with an empty document. The server then reports the row as "damaged", not
# "unknown", so browsers keep their access tokens, which work again after a restore. The placeholder's huge
# version number makes it supersede any cached copy of the row.
_PLACEHOLDERS = {
    "tables": "(id, version, document, has_played, updated_at) VALUES (:id, 1 << 30, '', 1, 0)",
    "clubs": "(id, version, name, updated_at, document) VALUES (:id, 1 << 30, '', :now, '')",
    "evenings": """(id, club_id, number, season, date, summary, document)
        SELECT :id, club_id, number, 0, 0, '', '' FROM old.evenings INDEXED BY evenings_by_club
        WHERE rowid = (SELECT rowid FROM old.evenings WHERE id = :id)""",
}


@dataclass
class Rebuilt:
    connection: sqlite3.Connection
    lost: set[RowKey] = field(default_factory=set)
    incomplete: set[str] = field(default_factory=set)  # SQL tables in which some rows' ids were unreadable.


@contextmanager
def rebuilding(live: sqlite3.Connection, kept: Path) -> Iterator[Rebuilt]:
    """Copy the corrupt file to `kept`, and yield a rebuilt database that replaces `live` on success."""
    version = live.execute("PRAGMA data_version").fetchall()
    with closing(sqlite3.connect(kept)) as copy:
        live.backup(copy)
    with closing(sqlite3.connect("", isolation_level=None)) as fresh:
        fresh.text_factory = engines.lenient_text
        rebuilt = Rebuilt(fresh)
        fresh.execute("ATTACH ? AS old", [str(kept)])
        schema = "SELECT type, name, sql FROM old.sqlite_master WHERE sql NOT NULL ORDER BY rowid"
        for kind, name, definition in fresh.execute(schema).fetchall():
            fresh.execute(definition)
            if kind == "table":
                _copy_sound_rows(name, rebuilt)
        _add_placeholders(rebuilt)
        fresh.execute("DETACH old")
        fresh.execute(f"DELETE FROM alembic_version WHERE NOT {raw_sqlite.IS_REVISION}")
        if not fresh.execute("SELECT * FROM alembic_version").fetchall():
            revision = migrate.revision_with(raw_sqlite.table_names(fresh))
            fresh.execute("INSERT INTO alembic_version VALUES (?)", [revision])
        yield rebuilt
        if live.execute("PRAGMA data_version").fetchall() != version:
            raise sqlite3.OperationalError("another process wrote meanwhile")
        fresh.backup(live)


def rebuild_file(path: Path) -> bool:
    """Rebuild a file that nobody has open. Returns False if SQLite can make nothing of it."""
    try:
        # SQLite refuses a truncated file, but can read around blank pages. The header may be wrong too.
        size = path.stat().st_size
        os.truncate(path, size + min(raw_sqlite.missing_bytes(path), 10 * size))
        with closing(sqlite3.connect(path, isolation_level=None)) as live:
            live.text_factory = engines.lenient_text
            with rebuilding(live, path.with_suffix(".damaged")):
                return True
    except (sqlite3.Error, UnicodeError, Problem):
        return False


def _copy_sound_rows(table: str, rebuilt: Rebuilt) -> None:
    """Copy an SQL table's readable rows: in one statement if possible, otherwise one id at a time."""
    fresh = rebuilt.connection
    copy = f"INSERT OR IGNORE INTO main.{table} SELECT * FROM old.{table} WHERE "
    column = fresh.execute(f"PRAGMA table_info({table})").fetchall()[0][1]
    # List the ids from an index, which may be intact. `moves` has no index, so use the unfinished games' ids.
    query = f"SELECT DISTINCT {column} FROM old.{table}"
    if table == "moves":
        query = "SELECT id FROM main.games WHERE finished_at IS NULL"
    ids, has_every_id = _read_from_both_ends(fresh, f"{query} ORDER BY 1")
    lost = set()
    if not _succeeds(fresh, copy + "1"):  # `WHERE 1` stops SQLite from bulk-copying corrupt indexes too.
        if not has_every_id:
            rebuilt.incomplete.add(table)
            for rowid in _read_from_both_ends(fresh, f"SELECT rowid FROM old.{table} ORDER BY 1")[0]:
                _succeeds(fresh, f"{copy}rowid = ?", [rowid])
        lost = {id_ for id_ in ids if not _succeeds(fresh, f"{copy}{column} = ?", [id_])}
    # A zeroed row reads as NULLs, and the copy skips it with no error. So compare the ids.
    if table != "moves":  # `garbled_rows` finds the missing moves.
        lost |= ids - {id_ for (id_,) in fresh.execute(f"SELECT {column} FROM main.{table}")}
    rebuilt.lost |= {RowKey(table, id_) for id_ in lost if isinstance(id_, str) and keys.is_id(id_)}


def _add_placeholders(rebuilt: Rebuilt) -> None:
    for table, id_ in rebuilt.lost:
        if table in _PLACEHOLDERS:
            insert = f"INSERT OR IGNORE INTO main.{table} {_PLACEHOLDERS[table]}"
            _succeeds(rebuilt.connection, insert, {"id": id_, "now": time.time()})


def _read_from_both_ends(fresh: sqlite3.Connection, ordered_query: str) -> tuple[set[Any], bool]:
    """Read from each end until corruption stops the query. Returns (values, whether all were read)."""
    values: set[Any] = set()
    for direction in ("ASC", "DESC"):
        with failures.suppress_if(failures.is_corruption):
            values.update(value for (value,) in fresh.execute(f"{ordered_query} {direction}"))
            return values, True
    return values, False


def _succeeds(
    fresh: sqlite3.Connection, statement: str, values: list[Any] | dict[str, Any] | None = None
) -> bool:
    """Run a statement, and return False on corruption. Other errors, such as a full disk, are raised."""
    with failures.suppress_if(failures.is_corruption):
        fresh.execute(statement, values or [])
        return True
    return False
