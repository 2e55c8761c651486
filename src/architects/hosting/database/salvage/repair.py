"""Looks for damage in an SQLite database, repairs what can be repaired, and records what was lost."""

import logging
import mmap
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Literal

from architects.hosting.database import damage_record, integrity
from architects.hosting.database.backups import backup_folder, retention, rows, sqlite_files
from architects.hosting.database.damage_record import Damage
from architects.server.database import engines, failures, migrate, raw_sqlite
from architects.server.database.raw_sqlite import RowKey
from architects.server.database.rebuild import rebuilding

log = logging.getLogger(__name__)

_CHECKED_AT_START_BYTES = 50e6  # Checking a larger file would delay the start.
_PAGE_BYTES = 4096
_SIGNS_OF_OUR_ROWS = (b'"organisers":[', b'"members":{')
# The other SQL tables are derived from these, or hold nothing that lasts.
_IRREPLACEABLE = {"clubs", "evenings", "tables", "games", "moves", "devices", *integrity.OF_PLAYERS}


def before_opening(path: Path) -> None:
    """Check and repair a database at start-up. Files of other programs or newer releases are skipped."""
    if not (path.is_file() and path.stat().st_size):
        if backup_folder.has_daily(str(path)):
            _record(path, set(), "all")
        return
    if not _has_schema(path):
        if not _was_ours(path):
            return
        if missing := raw_sqlite.missing_bytes(path):
            # SQLite refuses a truncated file, but can read around blank pages. So pad it with zeros.
            os.truncate(path, path.stat().st_size + missing)
        if not _has_schema(path):
            _record(path, set(), "all")
            sqlite_files.move_database(path, kept := _damaged_copy_path(path))
            log.error("database lost", extra={"damaged_file": str(kept)})
            return
    if _is_worth_checking(path) and has_new_damage(path):
        repair(path)


def has_new_damage(path: Path) -> bool:
    """Look for damage that is not recorded yet. This reads the whole file, but blocks no writer."""
    with closing(_connect(path)) as live:
        return not (
            integrity.is_intact(live) and integrity.garbled_rows(live) <= damage_record.load(path).known
        )


def repair(path: Path) -> None:
    with closing(_connect(path)) as live:
        if integrity.is_intact(live):
            _record_new_losses(live, path, set(), None)
            return
        with rebuilding(live, kept := _damaged_copy_path(path)) as rebuilt:
            unnamed = bool(rebuilt.incomplete & _IRREPLACEABLE)
            _record_new_losses(rebuilt.connection, path, rebuilt.lost, "some" if unnamed else None)
    log.error("database rebuilt", extra={"damaged_file": str(kept)})


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None)
    connection.text_factory = engines.lenient_text
    return connection


def _has_schema(path: Path) -> bool:
    """Whether `sqlite_master` is readable. Without it, SQLite can find none of the file's rows."""
    with failures.suppress_if(failures.is_unreadable), closing(_connect(path)) as live:
        return all(name for (name,) in live.execute("SELECT name FROM sqlite_master"))
    return False


def _is_worth_checking(path: Path) -> bool:
    with closing(_connect(path)) as live:
        if not raw_sqlite.table_names(live) >= rows.ALWAYS_PRESENT:
            return False
        revisions: set[str] = set()
        with failures.suppress_if(failures.is_corruption):
            query = f"SELECT version_num FROM alembic_version WHERE {raw_sqlite.IS_REVISION}"
            revisions = {revision for (revision,) in live.execute(query)}
    *earlier, latest = migrate.revisions()
    # If the schema revision is old or unreadable, a migration comes next, and corruption would crash it.
    # So check the file however large it is.
    if revisions <= set(earlier):
        return True
    return revisions == {latest} and path.stat().st_size < _CHECKED_AT_START_BYTES


def _was_ours(path: Path) -> bool:
    if backup_folder.is_default(str(path)):
        return True
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        is_database = len(content) % _PAGE_BYTES == 0 or raw_sqlite.missing_bytes(path) > 0
        return is_database and any(content.find(sign) > 0 for sign in _SIGNS_OF_OUR_ROWS)


def _damaged_copy_path(path: Path) -> Path:
    return Path(f"{path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")


def _record_new_losses(
    connection: sqlite3.Connection, path: Path, lost: set[RowKey], unnamed: Literal["some"] | None
) -> None:
    lost = lost | integrity.garbled_rows(connection)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        reviews = [[row.id] for row in lost if row.table == "reviews"]
        connection.executemany("DELETE FROM reviews WHERE game_id = ?", reviews)
        irreplaceable = {row for row in lost if row.table in _IRREPLACEABLE} - damage_record.load(path).known
        if irreplaceable or unnamed:
            _record(path, irreplaceable, unnamed)


def _record(path: Path, lost: set[RowKey], unnamed: Literal["some", "all"] | None) -> None:
    record = damage_record.load(path)
    if record.unresolved is None:
        earlier = [copy.path.name for copy in backup_folder.listed(str(path))]
        record.unresolved = Damage(found_at=time.time(), earlier_backups=earlier)
    record.unresolved.lost |= lost
    if unnamed and record.unresolved.unnamed != "all":
        record.unresolved.unnamed = unnamed
    retention.keep_all(str(path))
    damage_record.save(path, record)
    log.error("data lost", extra={"rows": len(lost), "unnamed": unnamed})
