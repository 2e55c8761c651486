"""Runs a room's timers: it keeps presence true, does the chores and has the bots move."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable

from architects.locales import Problem
from architects.tables import metrics
from architects.tables.limits import Limits
from architects.tables.live.bot_runner import COVER_BOT, BotRunner, SeatBot
from architects.tables.live.peers import Peers
from architects.tables.live.room import Room
from architects.tables.model import deadlines, keys, play
from architects.tables.model.draft import Draft
from architects.tables.model.table import Presence, Table

log = logging.getLogger(__name__)

# The process that made the last change acts first, so that two seldom think about one move.
TAKE_OVER_SECONDS = 2
_RETRY_SECONDS = 1


class Scheduler:
    def __init__(self, room: Room, peers: Peers, bot_runner: BotRunner, limits: Limits) -> None:
        self.room = room
        self._peers = peers
        self._bot_runner = bot_runner
        self._limits = limits
        self._minds: dict[str, SeatBot] = {}
        self._minds_game: str | None = None
        self._alarms = [_Alarm(self._chores_due, self.do_chores), _Alarm(self._bot_due, self._move_bot)]
        room.on_change = self.look_again
        self.look_again()

    def look_again(self) -> None:
        for alarm in self._alarms:
            if self.room.gone:
                alarm.stop()
            else:
                alarm.set()

    def stop(self) -> None:
        self.room.on_change = lambda: None
        for alarm in self._alarms:
            alarm.stop()

    async def do_chores(self) -> None:
        def edit(draft: Draft) -> None:
            table = draft.table
            presence = self._true_presence(table)
            deadlines.note_presence(
                draft, presence, all_were_gone=not presence.keys() & table.presence.keys()
            )
            deadlines.do_chores(draft, self._limits)

        if (due := self._chores_due()) is not None and due <= time.time():
            await self.room.change(edit)

    def _true_presence(self, table: Table) -> dict[str, Presence]:
        me = self._peers.me
        presence = {
            process: entry
            for process, entry in table.presence.items()
            if process != me and self._peers.still_stands(process, entry)
        }
        if self.room.viewers:
            holders = sorted({viewer.holder for viewer in self.room.viewers if viewer.holder})
            watchers = sum(viewer.holder is None for viewer in self.room.viewers)
            stored = table.presence.get(me)
            unchanged = stored is not None and (stored.holders, stored.watchers) == (holders, watchers)
            fresh = stored if unchanged else None
            presence[me] = fresh or Presence(holders=holders, watchers=watchers, since=time.time())
        return presence

    def _chores_due(self) -> float | None:
        table = self.room.table
        if self._true_presence(table) != table.presence:
            return 0
        return min((due for due, _ in deadlines.chores(table, self._limits)), default=None)

    def _bot_due(self) -> float | None:
        table = self.room.table
        due = deadlines.bot_due(table)
        if due is None or table.writer == self._peers.me:
            return due
        return due + TAKE_OVER_SECONDS

    async def _move_bot(self) -> None:
        await self.do_chores()  # A clock must not run out for people whom a dead process left behind.
        table, game = self.room.table, self.room.game
        if game is None or not _bot_may_move(table, time.time()):
            return
        assert table.to_move is not None
        seat = table.seats[table.to_move]
        if self._minds_game != table.game_id:
            self._minds, self._minds_game = {}, table.game_id
        move = await self._bot_runner.choose(
            self._minds.setdefault(seat.id, SeatBot(seat.bot or COVER_BOT)), game
        )

        def edit(draft: Draft) -> bool:
            same_position = (draft.table.game_id, draft.table.step) == (table.game_id, table.step)
            wanted = same_position and _bot_may_move(draft.table, draft.now)
            if wanted:
                play.advance(draft, move)
            return wanted

        if await self.room.change(edit):
            by = "bot" if seat.bot else "cover" if seat.covered else "clock"
            metrics.MOVES.labels(by).inc()
            log.debug("move", extra={"table": keys.for_log(table.id), "step": table.step, "by": by})


def _bot_may_move(table: Table, now: float) -> bool:
    due = deadlines.bot_due(table)
    return due is not None and due <= now


class _Alarm:
    """Runs `act` when `due` says, one run at a time, and again later if it fails."""

    def __init__(self, due: Callable[[], float | None], act: Callable[[], Awaitable[None]]) -> None:
        self._due = due
        self._act = act
        self._timer: asyncio.TimerHandle | None = None
        self._running: asyncio.Task[None] | None = None
        self._stopped = False

    def set(self) -> None:
        if self._timer:
            self._timer.cancel()
        if not self._running and not self._stopped and (due := self._due()) is not None:
            self._timer = asyncio.get_running_loop().call_later(max(0, due - time.time()), self._ring)

    def stop(self) -> None:
        self._stopped = True
        self.set()
        if self._running:
            self._running.cancel()

    def _ring(self) -> None:
        self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        with contextlib.suppress(asyncio.CancelledError):
            try:
                await self._act()
            except Exception as error:
                if not isinstance(error, Problem):
                    log.exception("timer failed")
                await asyncio.sleep(_RETRY_SECONDS)
        self._running = None
        self.set()
