"""The database, for code on the event loop: every call runs on a thread."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from architects.locales import Problem, Text
from architects.storage import engines
from architects.storage.damage import is_corruption
from architects.storage.migrate import upgrade
from architects.tables.model.errors import Busy, Damaged

log = logging.getLogger(__name__)

T = TypeVar("T")


class Database:
    """Opens and upgrades the database at a path or URL, or raises a `Problem` that says why not."""

    def __init__(self, target: str, create: bool = True) -> None:
        url = engines.read_url(target)
        self.name = engines.describe(url)
        self.is_postgresql = url.get_backend_name() == "postgresql"
        try:
            if not (create or self.is_postgresql or Path(self.name).exists()):
                raise Problem(Text("serve.db_missing"))
            self.engine = engines.make_engine(url)
            with self.engine.begin() as connection:
                upgrade(connection)
            if not self.is_postgresql:
                engines.use_write_ahead_log(self.engine)
        except (SQLAlchemyError, sqlite3.Error, OSError, Problem) as error:
            reason = error.text if isinstance(error, Problem) else _reason(error)
            raise Problem(Text("serve.db_unopened", database=self.name, reason=reason)) from None
        snapshot: dict[str, Any] = {"isolation_level": "REPEATABLE READ"} if self.is_postgresql else {}
        self._reading = self.engine.execution_options(reading=True, **snapshot)
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._readers = ThreadPoolExecutor(engines.READERS, "database-reader")
        self._last_failure = ""

    async def run(self, work: Callable[[Connection], T]) -> T:
        """One transaction that may write. Keep it short: moves queue behind it."""
        return await self._on(self._writer, self.engine.begin, work, "table.not_saved")

    async def read(self, work: Callable[[Connection], T]) -> T:
        """One transaction that sees a single moment and writes nothing."""
        # It is rolled back: SQLite refuses to commit once it has met a damaged page.
        return await self._on(self._readers, self._reading.connect, work, "table.busy")

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self.engine.dispose()

    async def _on(
        self,
        threads: ThreadPoolExecutor,
        begin: Callable[[], AbstractContextManager[Connection]],
        work: Callable[[Connection], T],
        refusal: str,
    ) -> T:
        def transaction() -> T:
            with begin() as connection:
                return work(connection)

        try:
            result = await asyncio.get_running_loop().run_in_executor(threads, transaction)
        except SQLAlchemyError as error:
            if _reason(error) != self._last_failure:  # One line for an outage, not one for each request.
                self._last_failure = _reason(error)
                log.error("database failed", extra={"reason": self._last_failure})
            if is_corruption(error):
                raise Damaged(Text("table.database_damaged")) from None
            raise Busy(Text(refusal)) from error
        if self._last_failure and threads is self._writer:
            self._last_failure = ""
            log.warning("database is back")
        return result


def _reason(error: Exception) -> str:
    """The driver's own words, without the statement and the link that SQLAlchemy adds."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return " ".join(str(cause).partition("\n")[0].split())
