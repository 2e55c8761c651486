"""Writes a backup: one moment of a database, taken while its servers go on."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection

from architects.atomic_write import replace_patiently
from architects.locales import Problem, Text
from architects.locales.user_text import printable
from architects.storage import engines, migrate
from architects.storage.backups import checksum, files, rows
from architects.storage.backups.rows import Contents

UNFINISHED = "unfinished-backup-"


def back_up(database: str, file: Path, replace: bool = False) -> Contents:
    """The file appears whole or not at all. Raises a `Problem` that says why not."""
    with files.explaining("backup.failed", file):
        url = engines.read_url(database)
        name = printable(engines.describe(url))
        if (path := engines.sqlite_path(url)) and not path.is_file():
            raise Problem(Text("backup.no_database", database=name))
        files.refuse_the_database_itself(file, url)
        _check_destination(file, replace)
        with files.transaction(url, reading=True) as source:
            if rows.is_empty(source):
                raise Problem(Text("backup.empty", database=name))
            if not rows.is_ours(source):
                raise Problem(Text("backup.foreign_database", database=name))
            with becoming(file) as unfinished:
                copy(source, unfinished)
                with files.transaction(unfinished, reading=True) as made:
                    if not files.is_sound(made):
                        raise Problem(Text("backup.database_damaged", database=name))
                    return rows.contents(made)


@contextmanager
def becoming(file: Path) -> Iterator[Path]:
    """A path to write a backup to, which takes the file's place once the block has succeeded."""
    file = file.resolve()
    with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=file.parent) as folder:
        unfinished = Path(folder, "backup.db")
        yield unfinished
        checksum.add(unfinished)
        replace_patiently(unfinished, file)


def copy(source: Connection, new_file: Path) -> None:
    """`source` is in a transaction that has only read."""
    if source.dialect.name == "sqlite":
        copy_pages(files.driver(source), new_file)
    else:
        with files.transaction(new_file) as target:
            migrate.upgrade(target, migrate.known_revision(source))
            rows.replace_all(source, target)


def copy_pages(source: sqlite3.Connection, new_file: Path) -> None:
    with closing(sqlite3.connect(new_file)) as target:
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")  # So that it stays one file when it is opened.


def _check_destination(file: Path, replace: bool) -> None:
    if not file.parent.is_dir():
        raise Problem(Text("backup.no_folder"))
    if file.exists() and not file.is_file():
        raise Problem(Text("backup.not_a_file"))
    if file.exists() and file.stat().st_size and not replace:
        raise Problem(Text("backup.exists"))
    # SQLite would apply another database's log to the new file.
    if any(side.exists() for side in files.with_side_files(file.resolve())[1:]):
        raise Problem(Text("backup.file_in_use"))
