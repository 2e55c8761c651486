"""The cache of rooms (tables in memory): loading them, keeping them current, and evicting idle ones."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Coroutine
from functools import partial
from typing import Any

from architects.game.game import Game
from architects.locales import Problem, Text
from architects.server import keys
from architects.server.clock import TICK_SECONDS
from architects.server.context import Context
from architects.server.database.notices import Notice
from architects.server.errors import Limited, Missing, logging_errors
from architects.tables import metrics
from architects.tables.live.bot_runner import BotRunner
from architects.tables.live.peers import Peers
from architects.tables.live.room import Room
from architects.tables.live.room_timers import RoomTimers
from architects.tables.model.table import Table
from architects.tables.sql import loading
from architects.tables.sql.saving import Saver
from architects.tables.sql.schema import table_topic

log = logging.getLogger(__name__)


class RoomCache:
    def __init__(self, context: Context, bot_runner: BotRunner) -> None:
        self._database, self._limits, self._clock = context.database, context.limits, context.clock
        self._channels = context.channels
        self.peers = Peers(self._database, self._channels.process, self._limits.process_seconds)
        self.saver = Saver(self._database, self.peers.me, self._limits)
        self._bot_runner = bot_runner
        self._next_tick: asyncio.Handle | None = None
        self._timers_by_table: dict[str, RoomTimers] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        await self.peers.refresh(self._clock.now(), heartbeat=False)
        self._tick(self._clock.jumps)
        self.spawn(self._keep_maintaining())

    async def stop(self) -> None:
        if self._next_tick:
            self._next_tick.cancel()
        for task in self._tasks:
            task.cancel()
        for table_id in list(self._timers_by_table):
            self._release(table_id)
        await self.saver.drain()
        with contextlib.suppress(Problem):
            await self.peers.sign_off()

    async def find(self, table_id: str) -> RoomTimers:
        """The table's timers, with its room loaded or brought up to date."""
        timers = self._timers_by_table.get(table_id)
        if timers is None:
            if not keys.is_id(table_id):
                raise Missing(Text("table.unknown"))
            self.require_space()
            table, game = await self._database.read(partial(loading.load, table_id))
            if table_id not in self._timers_by_table:
                return self.hold(table, game)
            timers = self._timers_by_table[table_id]
        room = timers.room
        room.used_at = time.monotonic()
        (version,) = (await self._channels.versions([table_topic(table_id)])).values()
        if version != room.table.version:
            await room.catch_up(version)
        if room.gone:
            # Give the same error for a closed table whether or not its room is still cached.
            raise Missing(Text("table.unknown")) if isinstance(room.gone, Missing) else room.gone
        # The room may have been evicted while we waited for the database. If so, load it again.
        return timers if self._timers_by_table.get(table_id) is timers else await self.find(table_id)

    @contextlib.asynccontextmanager
    async def borrow(self, table_id: str) -> AsyncIterator[RoomTimers]:
        """Like `find`, but a room that nobody else has wanted is evicted at the end of the block."""
        was_held = table_id in self._timers_by_table
        timers = await self.find(table_id)
        room, used_at = timers.room, timers.room.used_at
        try:
            yield timers
        finally:
            is_wanted = was_held or room.viewers or room.used_at != used_at
            if not is_wanted and self._timers_by_table.get(table_id) is timers:
                self._release(table_id)

    def require_space(self) -> None:
        if len(self._timers_by_table) >= self._limits.tables_in_memory:
            raise Limited(Text("limit.server_full"))

    def hold(self, table: Table, game: Game | None) -> RoomTimers:
        room = Room(table, game, self.saver, self._bot_runner.bots, self._clock)
        self._timers_by_table[table.id] = RoomTimers(room, self.peers, self._bot_runner, self._limits)
        self._channels.subscribe(table_topic(table.id), self._on_notice)
        metrics.TABLES.set(len(self._timers_by_table))
        return self._timers_by_table[table.id]

    def _release(self, table_id: str) -> None:
        self._timers_by_table.pop(table_id).stop()
        self._channels.unsubscribe(table_topic(table_id), self._on_notice)
        metrics.TABLES.set(len(self._timers_by_table))

    def _on_notice(self, notice: Notice) -> None:
        room = self._timers_by_table[notice.id].room
        if notice.message:
            room.broadcast(notice.message)
        elif room.is_behind(notice.version):
            if room.is_unused_for(self._limits.check_seconds):
                self._release(notice.id)  # Another process is serving the table, so evict our copy.
            else:
                self.spawn(room.catch_up(notice.version))

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run `work` in the background, until it ends or the cache is stopped."""

        def done(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            # Expected errors (`Problem`) are not logged, since the next version check retries the work.
            if not task.cancelled() and not isinstance(task.exception(), Problem | None):
                log.error("task failed", exc_info=task.exception())

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(done)

    def _tick(self, jumps_before: int) -> None:
        """Reschedule all timers if the clock jumped, since timers do not run while the computer sleeps."""
        self._clock.now()
        self._next_tick = self._clock.call_later(TICK_SECONDS, partial(self._tick, self._clock.jumps))
        if self._clock.jumps != jumps_before:
            for timers in self._timers_by_table.values():
                timers.reschedule()

    async def _keep_maintaining(self) -> None:
        pause = min(2, self._limits.process_seconds / 4)
        while True:
            expected = time.monotonic() + pause
            await asyncio.sleep(pause)
            metrics.LOOP_LAG.observe(max(0, time.monotonic() - expected))
            self._release_idle_rooms()
            with logging_errors("maintenance failed"):
                await self.peers.refresh(
                    self._clock.now(), heartbeat=any(s.room.viewers for s in self._timers_by_table.values())
                )
                for timers in self._timers_by_table.values():
                    if timers.room.table.presence.keys() - {self.peers.me}:
                        timers.reschedule()  # Another process serves this table too, and may have died.

    def _release_idle_rooms(self) -> None:
        for table_id, timers in list(self._timers_by_table.items()):
            if timers.room.gone or timers.room.is_unused_for(self._limits.idle_seconds):
                self._release(table_id)
