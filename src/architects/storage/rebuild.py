"""Rebuilds an SQLite file that has a damaged page, from the rows that can still be read.

Left in place, such a page would also fail writes to the sound rows beside it.
"""

import sqlite3
import time
from contextlib import closing

from architects.storage.failures import is_corruption

# An unreadable table keeps a row, newer than any copy in memory, so that it says that it is damaged.
_MARK_LOST_TABLES = """INSERT OR IGNORE INTO main.tables (id, version, document, has_played, updated_at)
    SELECT id, 1 << 30, '', 1, 0 FROM old.tables"""


def rebuild(path: str) -> str:
    """Returns the path at which the file was kept as it was."""
    kept = f"{path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    with closing(sqlite3.connect(path)) as live, closing(sqlite3.connect("", isolation_level=None)) as fresh:
        version = live.execute("PRAGMA data_version").fetchall()
        with closing(sqlite3.connect(kept)) as copy:
            live.backup(copy)
        fresh.execute("ATTACH ? AS old", [kept])
        schema = fresh.execute(
            "SELECT type, name, sql FROM old.sqlite_master WHERE sql NOT NULL ORDER BY rowid"
        )
        for kind, name, definition in schema.fetchall():
            fresh.execute(definition)
            if kind == "table":
                _copy_sound_rows(name, fresh)
        _succeeds(fresh, _MARK_LOST_TABLES)
        if live.execute("PRAGMA data_version").fetchall() != version:
            raise sqlite3.OperationalError("another process wrote meanwhile")
        fresh.backup(live)
    return kept


def _copy_sound_rows(sql_table: str, fresh: sqlite3.Connection) -> None:
    """All at once if it can; otherwise key by key, with the keys read from an index."""
    copy = f"INSERT OR IGNORE INTO main.{sql_table} SELECT * FROM old.{sql_table} WHERE "
    if not _succeeds(fresh, copy + "1"):  # Without a WHERE, SQLite would copy the indexes as they are.
        column = fresh.execute(f"PRAGMA table_info({sql_table})").fetchall()[0][1]
        keys = "SELECT id FROM main.games" if column == "game_id" else f"SELECT {column} FROM old.{sql_table}"
        for (key,) in fresh.execute(keys).fetchall():
            _succeeds(fresh, f"{copy}{column} = ?", key)


def _succeeds(fresh: sqlite3.Connection, statement: str, *values: object) -> bool:
    """False for damage alone: a full disk must stop the rebuilding, not lose rows."""
    try:
        fresh.execute(statement, values)
    except sqlite3.DatabaseError as error:
        if not is_corruption(error):
            raise
        return False
    return True
