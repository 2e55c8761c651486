"""Opens the database, and runs transactions on it. `hosting/database/` adds threads and repairs."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from architects.locales import Problem, Text
from architects.server.database import engines, failures
from architects.server.database.migrate import upgrade
from architects.server.database.notices import Notice
from architects.server.errors import Busy

log = logging.getLogger(__name__)

T = TypeVar("T")


class Database:
    """Opens and upgrades the database at a path or URL, or raises a `Problem` that says why it cannot."""

    is_exclusive = False  # Whether no other process can use the database while this one does.

    def __init__(self, target: str) -> None:
        url = engines.read_url(target)
        self.target = target  # May contain a password, so show `name` instead.
        self.name = engines.describe(url)
        self.is_postgresql = url.get_backend_name() == "postgresql"
        try:
            self.path = engines.sqlite_path(url)
            self._before_opening()
            self.engine = engines.make_engine(url)
            with self.engine.begin() as connection:
                upgrade(connection)
            if not (self.is_postgresql or self.is_exclusive):
                engines.use_write_ahead_log(self.engine)
        except (SQLAlchemyError, sqlite3.Error, OSError, Problem) as error:
            raise Problem(Text("serve.db_unopened", database=self.name, reason=self._reason(error))) from None
        self._reading = engines.for_reading(self.engine)
        self._last_failure = ""
        self.on_notice: Callable[[Notice], None] = lambda notice: None

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in a write transaction. Keep it short: players' moves queue behind it."""

        def with_notices(connection: Connection) -> tuple[T, list[Notice]]:
            connection.info["notices"] = published = list[Notice]()
            return work(connection), published

        result, published = await self._transact(self.engine, with_notices, "table.not_saved")
        for notice in published:
            self.on_notice(notice)
        if self._last_failure:
            self._last_failure = ""
            log.warning("database is back")
        return result

    async def run_in_steps(self, step: Callable[[Connection], bool | None]) -> None:
        """Run `step`, each time in a new transaction, while it returns True. Moves are saved in between."""
        while await self.run(step):
            pass

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in a read-only transaction, on a snapshot of the database."""
        return await self._transact(self._reading, work, "table.busy")

    def listening(self, process: str) -> AbstractContextManager[None]:
        """A no-op here. On PostgreSQL, a subclass passes other processes' change notices to `on_notice`."""
        return nullcontext()

    def close(self) -> None:
        self.engine.dispose()

    async def _transact(self, engine: Engine, work: Callable[[Connection], T], refusal: str) -> T:
        def transaction() -> T:
            with engine.begin() as connection:
                return work(connection)

        try:
            return await self._execute(transaction, writes=engine is self.engine)
        except SQLAlchemyError as error:
            if (reason := failures.reason(error)) != self._last_failure:  # An outage is logged once.
                self._last_failure = reason
                log.error("database failed", extra={"reason": reason})
            key = "table.database_damaged" if failures.is_unreadable(error) else refusal
            raise Busy(Text(key)) from error

    async def _execute(self, transaction: Callable[[], T], writes: bool) -> T:
        return transaction()

    def _before_opening(self) -> None:
        pass

    def _reason(self, error: Exception) -> Text | str:
        return error.text if isinstance(error, Problem) else failures.reason(error)
