"""Recognising a corrupt save or database page, and confining the harm to the tables in it."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Row, Select
from sqlalchemy.exc import DBAPIError

from architects.locales import Text
from architects.tables.model import keys
from architects.tables.model.errors import Damaged

log = logging.getLogger(__name__)

_IDS_A_QUERY = 500


def is_corruption(error: Exception) -> bool:
    """Whether SQLite has met a damaged page, so that trying again cannot help."""
    return getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


@contextmanager
def readable(id_: str) -> Iterator[None]:
    """Raises `Damaged` if what the block reads of this table or game makes no sense."""
    try:
        yield
    except (ValueError, TypeError, LookupError, RecursionError, DBAPIError) as error:
        if isinstance(error, DBAPIError) and not is_corruption(error):
            raise
        # Only the kind: the message may quote the save, secrets included.
        log.error("damaged save", extra={"table": keys.for_log(id_), "reason": type(error).__name__})
        raise Damaged(Text("table.damaged")) from None


def sound_rows(
    query: Select[Any], ids: Sequence[str], connection: Connection, damaged: set[str] | None = None
) -> list[Row[Any]]:
    """The rows of a query with an `ids` parameter. Ids whose rows cannot be read join `damaged`."""
    if len(ids) <= _IDS_A_QUERY:
        try:
            return list(connection.execute(query, {"ids": ids}))
        except (DBAPIError, UnicodeDecodeError) as error:
            if isinstance(error, DBAPIError) and not is_corruption(error):
                raise
        if len(ids) <= 1:
            if damaged is not None:
                damaged.update(ids)
            return []
    halves = ids[: len(ids) // 2], ids[len(ids) // 2 :]
    return [row for half in halves for row in sound_rows(query, half, connection, damaged)]
