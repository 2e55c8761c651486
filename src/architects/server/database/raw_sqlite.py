"""Reads an SQLite file that may be damaged, without relying on our schema."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

SQLITE_HEADER = b"SQLite format 3\0"
# SQL that matches a well-formed `alembic_version` value. Anything else is corruption, not a newer release.
IS_REVISION = "version_num GLOB '[0-9][0-9][0-9][0-9]'"


class RowKey(NamedTuple):
    table: str
    id: str  # The value of the row's first column. For a move or a review, that is the game's id.


def table_names(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def missing_bytes(path: Path) -> int:
    """How much shorter an SQLite file is than its header says. This process must not have it open."""
    with path.open("rb") as file:
        header = file.read(100)
    page_bytes, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    return max(0, page_bytes * pages - path.stat().st_size) if header.startswith(SQLITE_HEADER) else 0
