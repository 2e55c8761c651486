"""Helpers for backup and restore: one-off transactions, WAL and journal files, and readable errors."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from architects.atomic_write import replace_patiently
from architects.hosting.database.backups import temp_folders
from architects.locales import Problem, Text
from architects.locales.typed_text import printable
from architects.server.database import engines, failures


@contextmanager
def transaction(database: URL | Path, reading: bool = False) -> Iterator[Connection]:
    """Run a transaction with no timeout, then close the database, since Windows cannot move an open file."""
    url = URL.create("sqlite", database=str(database)) if isinstance(database, Path) else database
    engine = engines.make_engine(url)
    try:
        with (engines.for_reading(engine) if reading else engine).begin() as connection:
            if connection.dialect.name == "postgresql":
                for limit in ("statement_timeout", "idle_in_transaction_session_timeout"):
                    connection.exec_driver_sql(f"SET LOCAL {limit} = 0")
            yield connection
    finally:
        engine.dispose()


def driver(connection: Connection) -> sqlite3.Connection:
    found = connection.connection.driver_connection
    assert isinstance(found, sqlite3.Connection)
    return found


def with_side_files(path: Path) -> list[Path]:
    return [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def move_database(path: Path, to: Path) -> None:
    for old, new in zip(with_side_files(path.resolve()), with_side_files(to), strict=True):
        if old.exists():
            replace_patiently(old, new)


@contextmanager
def temporary_copy(path: Path) -> Iterator[Path]:
    """Copy a database that nobody is writing to, byte for byte, with its write-ahead log (WAL)."""
    with temp_folders.folder(Path(tempfile.gettempdir()), private=True) as folder:
        copy = shutil.copyfile(path, folder / "copy.db")
        if (log := Path(f"{path}-wal")).exists():
            shutil.copyfile(log, f"{copy}-wal")
        yield copy


def refuse_the_database_itself(file: Path, url: URL) -> None:
    if path := engines.sqlite_path(url):
        for part in with_side_files(path.resolve()):
            if part == file.resolve() or (part.exists() and file.exists() and part.samefile(file)):
                raise Problem(Text("backup.same_file"))


@contextmanager
def reporting_errors(key: str, file: Path | str) -> Iterator[None]:
    """Turn any failure into a `Problem` whose message names the file and the reason."""
    try:
        yield
    # pathlib raises RuntimeError for a symlink loop.
    except (SQLAlchemyError, sqlite3.Error, OSError, RuntimeError, Problem) as error:
        reason = error.text if isinstance(error, Problem) else printable(failures.reason(error))
        if failures.is_disk_full(error):
            reason = Text("backup.disk_full")
        raise Problem(Text(key, file=printable(file), reason=reason)) from error
