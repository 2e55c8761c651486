"""Checks that a backup is an Architects database, complete, intact and not from a newer release."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, inspect
from sqlalchemy.exc import DatabaseError

from architects.app.schema import metadata
from architects.hosting.database import integrity
from architects.hosting.database.backups import checksum, rows, sqlite_files
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted
from architects.server.database import failures, migrate, raw_sqlite


@contextmanager
def checked_copy(file: Path) -> Iterator[Path]:
    """Validate a backup, and yield a temporary copy migrated to the current schema. `file` is only read."""
    if not file.is_file():
        raise Problem(Text("backup.not_a_file" if file.exists() else "restore.missing"))
    has_log = Path(f"{file}-wal").exists()
    _check_header(file, may_be_short=has_log)
    with sqlite_files.temporary_copy(file) as copy:
        intact = None if has_log else checksum.matches(copy)
        if intact is False:
            raise Problem(Text("restore.damaged"))
        try:
            with sqlite_files.transaction(copy) as connection:
                _check_database(connection, has_checksum=bool(intact))
        except DatabaseError as error:
            if failures.is_unreadable(error):
                raise Problem(Text("restore.damaged")) from None
            raise
        yield copy


def _check_header(file: Path, may_be_short: bool) -> None:
    with file.open("rb") as opened:
        header = opened.read(100)
    if not header:
        raise Problem(Text("restore.empty"))
    if not raw_sqlite.SQLITE_HEADER.startswith(header[: len(raw_sqlite.SQLITE_HEADER)]):
        raise Problem(Text("restore.foreign"))
    if len(header) < 100 or (raw_sqlite.missing_bytes(file) and not may_be_short):
        raise Problem(Text("restore.cut"))


def _check_database(connection: Connection, has_checksum: bool) -> None:
    if not rows.is_ours(connection):
        raise Problem(Text("restore.foreign"))
    if (revision := migrate.revision_of(connection)) not in migrate.revisions():
        raise Problem(Text("restore.newer", revision=quoted(revision)))
    if not integrity.is_intact(sqlite_files.driver(connection)):
        raise Problem(Text("restore.damaged"))
    migrate.upgrade(connection)
    if not _has_every_column(connection):
        raise Problem(Text("restore.damaged"))
    # With a valid checksum, any garbled row was garbled before the backup was made, so accept the backup.
    if not has_checksum and integrity.garbled_rows(sqlite_files.driver(connection)):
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
