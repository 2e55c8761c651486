"""A database whose transactions end only once the browser has stored them.

SQLite works on a file in memory. `page/pocket/worker/stored-file.js` copies its changed pages to IndexedDB.
"""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from architects.locales import Problem, Text
from architects.server.database import failures
from architects.server.database.database import Database
from architects.server.errors import Busy

T = TypeVar("T")


class StoredDatabase(Database):
    """`start_saving()` returns whether the file has changed. If so, the browser later calls `end_saving`.

    `on_damage()` is called if the file cannot be opened, or when a part of it cannot be read.
    """

    is_exclusive = True

    def __init__(self, path: str, start_saving: Callable[[], bool], on_damage: Callable[[], None]) -> None:
        try:
            super().__init__(path)
        except Problem:
            on_damage()
            raise
        self._on_damage = on_damage
        self._start_saving = start_saving
        self._saving: asyncio.Future[str] | None = None
        # Reads wait too: until a change is stored, it may yet be taken back, so nobody may see it.
        self._turn = asyncio.Lock()

    @property
    def is_saving(self) -> bool:
        return self._saving is not None

    def end_saving(self, refusal: str) -> None:
        """`refusal` is "", or the key of the reason why the file was put back as it was before the change."""
        saving, self._saving = self._saving, None
        assert saving is not None
        if refusal:
            self.engine.dispose()  # The connections' caches hold the pages that were taken back.
        saving.set_result(refusal)
        self._turn.release()

    async def _execute(self, transaction: Callable[[], T], writes: bool) -> T:
        await self._turn.acquire()
        try:
            result = transaction()
            if writes and self._start_saving():
                self._saving = asyncio.get_running_loop().create_future()
        except Exception as error:
            if failures.is_unreadable(error):
                self._on_damage()
            raise
        finally:
            if self._saving is None:  # Otherwise `end_saving` ends the turn, even if the caller is cancelled.
                self._turn.release()
        if self._saving is not None and (refusal := await asyncio.shield(self._saving)):
            raise Busy(Text(refusal))
        return result
