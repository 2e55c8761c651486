"""Checks a file that is to be restored: that it is ours, whole, sound and not from a later release."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select
from sqlalchemy.exc import DatabaseError

from architects.locales import Problem, Text
from architects.locales.user_text import quoted
from architects.storage import failures, migrate
from architects.storage.backups import checksum, files, rows
from architects.storage.schema import games, metadata, moves, reviews, tables

_SQLITE = b"SQLite format 3\0"
_JSON_COLUMNS = (tables.c.document, games.c.record, games.c.summary, moves.c.events, reviews.c.judgement)


@contextmanager
def checked_copy(file: Path) -> Iterator[Path]:
    """A scratch copy with this release's schema. The file itself is only read."""
    if not file.is_file():
        raise Problem(Text("backup.not_a_file" if file.exists() else "restore.missing"))
    log = Path(f"{file}-wal")  # A database that was copied by hand may have its latest moves there.
    _check_header(file, may_be_short=log.exists())
    with tempfile.TemporaryDirectory(prefix="architects-restore-") as folder:
        scratch = shutil.copyfile(file, Path(folder, "backup.db"))
        if log.exists():
            shutil.copyfile(log, f"{scratch}-wal")
        intact = None if log.exists() else checksum.matches(scratch)
        if intact is False:
            raise Problem(Text("restore.damaged"))
        try:
            with files.transaction(scratch) as connection:
                _check_database(connection, has_checksum=bool(intact))
        except DatabaseError as error:
            if failures.is_unreadable(error):
                raise Problem(Text("restore.damaged")) from None
            raise
        yield scratch


def _check_header(file: Path, may_be_short: bool) -> None:
    with file.open("rb") as opened:
        header = opened.read(100)
    if not header:
        raise Problem(Text("restore.empty"))
    if not _SQLITE.startswith(header[: len(_SQLITE)]):
        raise Problem(Text("restore.foreign"))
    page_bytes, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    if len(header) < 100 or (file.stat().st_size < page_bytes * pages and not may_be_short):
        raise Problem(Text("restore.cut"))


def _check_database(connection: Connection, has_checksum: bool) -> None:
    if not rows.is_ours(connection):
        raise Problem(Text("restore.foreign"))
    if (revision := migrate.revision_of(connection)) not in migrate.revisions():
        raise Problem(Text("restore.newer", revision=quoted(revision)))
    if not files.is_sound(connection):
        raise Problem(Text("restore.damaged"))
    migrate.upgrade(connection)
    # A backup with a checksum is as its database was, even if one table's save was unreadable there.
    if not _has_every_column(connection) or not (has_checksum or _has_only_json(connection)):
        raise Problem(Text("restore.damaged"))
    if rows.is_empty(connection):
        raise Problem(Text("restore.empty"))


def _has_every_column(connection: Connection) -> bool:
    found = {
        (name, column["name"])
        for (_, name), columns in inspect(connection).get_multi_columns().items()
        for column in columns
    }
    return found >= {(table.name, column.name) for table in metadata.sorted_tables for column in table.c}


def _has_only_json(connection: Connection) -> bool:
    return not any(
        connection.scalar(select(func.count()).where(column.is_not(None), func.json_valid(column) == 0))
        for column in _JSON_COLUMNS
    )
