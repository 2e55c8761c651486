"""The server's database. It runs transactions on threads, repairs damage, and makes daily backups."""

import asyncio
import contextvars
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from sqlalchemy.exc import SQLAlchemyError

from architects.hosting.database import notice_listener
from architects.hosting.database.backups import backup_folder, making
from architects.hosting.database.backups.daily import DailyBackup
from architects.hosting.database.salvage import repair
from architects.locales import Problem, Text
from architects.server.database import engines, failures
from architects.server.database.database import Database

log = logging.getLogger(__name__)

T = TypeVar("T")
_REPAIR_SECONDS = 600  # The minimum time between repairs, since each keeps a copy of the file.


class ServerDatabase(Database):
    def __init__(self, target: str, create: bool = True) -> None:
        self._may_create = create
        super().__init__(target)
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._readers = ThreadPoolExecutor(engines.READERS, "database-reader")
        self._next_repair = 0.0
        self.daily_backup = DailyBackup(target, self._repair_if_damaged)

    def listening(self, process: str) -> AbstractContextManager[None]:
        if not self.is_postgresql:
            return nullcontext()
        return notice_listener.listening(self.engine, process, self.on_notice)

    def close(self) -> None:
        self.daily_backup.stop()
        self._readers.shutdown()
        self._writer.shutdown()
        super().close()

    def _before_opening(self) -> None:
        if self.path:
            if not (self._may_create or self.path.exists()):
                raise Problem(Text("serve.db_missing"))
            repair.before_opening(self.path)
        making.before_upgrade(self.target)

    def _reason(self, error: Exception) -> Text | str:
        if failures.is_corruption(error):
            return Text("backup.restore_advised", folder=str(backup_folder.folder(self.target)))
        return super()._reason(error)

    async def _execute(self, transaction: Callable[[], T], writes: bool) -> T:
        threads = self._writer if writes else self._readers
        on = asyncio.get_running_loop().run_in_executor
        # Pass the request's context variables to the thread: the storage quota reads `quota.payer`.
        in_context = contextvars.copy_context().run
        try:
            return await on(threads, in_context, transaction)
        except SQLAlchemyError as error:
            # A game's end locks a table and then its players, and a merge the other way round. PostgreSQL
            # rolls one of the two back, and the other is done by the time that this one has its locks again.
            if failures.is_corruption(error):
                await on(self._writer, self._repair)
            elif not failures.is_deadlock(error):
                raise
        return await on(threads, in_context, transaction)

    def _repair_if_damaged(self) -> None:
        """Look for corruption on the calling thread, so writes can continue. Repair on the writer thread."""
        if self.path and repair.has_new_damage(self.path) and not self._writer.submit(self._repair).result():
            raise Problem(Text("backup.database_damaged", database=self.name))

    def _repair(self) -> bool:
        if self.path is None or time.monotonic() < self._next_repair:
            return False
        try:
            repair.repair(self.path)
        except (sqlite3.Error, OSError, Problem) as error:
            log.error("database not rebuilt", extra={"reason": failures.reason(error)})
            return False
        finally:
            self._next_repair = time.monotonic() + _REPAIR_SECONDS
        return True
