"""Moves slow games on while nobody is connected: loads a table when something is due, and lets it go."""

import asyncio
import contextlib
from functools import partial

from architects.server.context import Context
from architects.server.errors import Damaged, logging_errors
from architects.server.limits import HOUR
from architects.tables.live.room_cache import RoomCache
from architects.tables.sql import waking

_AT_ONCE = 10
_CHECKS_PER_LEASE = 3


class SlowRunner:
    """It only provides the room. The room's timers do the work, as they do when somebody is connected."""

    def __init__(self, context: Context, rooms: RoomCache) -> None:
        self._database, self._clock = context.database, context.clock
        self._rooms = rooms
        self._pause = context.limits.slow_check_seconds
        self._lease_seconds = _CHECKS_PER_LEASE * self._pause
        self._longest_stay = context.limits.bot_seconds + self._lease_seconds

    async def keep_running(self) -> None:
        while True:
            await asyncio.sleep(self._pause)
            with logging_errors("slow games failed"):
                await self.run_due()

    async def run_due(self) -> None:
        while await self._database.read(partial(waking.any_due, clock := self._clock.reading())):
            leased = await self._database.run(partial(waking.lease, clock, self._lease_seconds, _AT_ONCE))
            await asyncio.gather(*map(self._wake, leased))
            if len(leased) < _AT_ONCE:
                return

    async def _wake(self, table_id: str) -> None:
        with logging_errors("slow game failed"), contextlib.suppress(TimeoutError):
            try:
                async with asyncio.timeout(self._longest_stay), self._rooms.borrow(table_id) as timers:
                    found = timers.room.table
                    await timers.do_all_due()
                    if timers.room.table is found:
                        await self._database.run(partial(waking.give_back, found))
            except Damaged:  # It is tried now and then, since its row may be mended.
                await self._database.run(partial(waking.put_off, [table_id], self._clock.now() + HOUR))
