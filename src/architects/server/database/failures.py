"""Classifies database errors, whether they come from the driver or through SQLAlchemy."""

import errno
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def reason(error: Exception) -> str:
    """The driver's error message, without the statement and the link that SQLAlchemy adds."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return " ".join(str(cause).partition("\n")[0].split())


def is_corruption(error: Exception) -> bool:
    return _sqlite_code(error) == sqlite3.SQLITE_CORRUPT


def is_unreadable(error: Exception) -> bool:
    return _sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_locked(error: Exception) -> bool:
    return _sqlite_code(error) == sqlite3.SQLITE_BUSY


def is_deadlock(error: Exception) -> bool:
    return getattr(getattr(error, "orig", None), "sqlstate", None) == "40P01"


def is_read_only(error: Exception) -> bool:
    return _sqlite_code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)


def is_disk_full(error: Exception) -> bool:
    return _sqlite_code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC


@contextmanager
def suppress_if(matches: Callable[[Exception], bool]) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if not matches(error):
            raise


def _sqlite_code(error: Exception) -> int:
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
