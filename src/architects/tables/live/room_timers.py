"""Timers for a table in memory (a room): they record who is connected, run timeouts, and move bots."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable

from architects.locales import Problem
from architects.server.clock import JUMP_SECONDS, Clock
from architects.server.limits import Limits
from architects.tables.live.bot_runner import COVER_BOT, BotRunner, SeatBot
from architects.tables.live.peers import Peers
from architects.tables.live.room import Room
from architects.tables.model import pauses_and_timeouts, play, slow_turns
from architects.tables.model.draft import Draft
from architects.tables.model.table import Presence, Table

log = logging.getLogger(__name__)

# The process that last changed a table moves its bots. Others wait this much longer, to avoid double work.
TAKE_OVER_SECONDS = 2
_RETRY_SECONDS = 1


class RoomTimers:
    def __init__(self, room: Room, peers: Peers, bot_runner: BotRunner, limits: Limits) -> None:
        self.room = room
        self._clock = room.clock
        self._peers = peers
        self._bot_runner = bot_runner
        self._limits = limits
        self._bots: dict[str, SeatBot] = {}
        self._bots_game: str | None = None
        self._jumps_seen = room.clock.jumps
        self._timers = [
            _Timer(room.clock, self._upkeep_due, self.do_upkeep),
            _Timer(room.clock, self._bot_due, self._move_bot),
        ]
        room.on_change = self.reschedule
        self.reschedule()

    def reschedule(self) -> None:
        for timer in self._timers:
            if self.room.gone:
                timer.stop()
            else:
                timer.set()

    def stop(self) -> None:
        self.room.on_change = lambda: None
        for timer in self._timers:
            timer.stop()

    async def do_all_due(self) -> None:
        """Return once nothing is due: the time-outs have run, and the bots have made the moves they owe."""
        while running := [task for timer in self._timers if (task := timer.start_if_due())]:
            await asyncio.wait(running)

    async def do_upkeep(self) -> None:
        """Store who is connected, and run the time-outs that are due."""

        def edit(draft: Draft) -> int:
            pauses_and_timeouts.note_presence(draft, self._current_presence(draft.table), self._time_jumped())
            pauses_and_timeouts.run_timeouts(draft, self._limits, self._clock.reading().steady_seconds)
            return self._clock.jumps

        now = self._clock.now()
        if (due := self._upkeep_due()) is not None and due <= now:
            self._jumps_seen = await self.room.change(edit)

    def _time_jumped(self) -> bool:
        table = self.room.table
        now = self._clock.now()
        set_back = table.moved_at > now + JUMP_SECONDS or slow_turns.is_misdated(table, now)
        return set_back or (table.attended and self._jumps_seen != self._clock.jumps)

    def _current_presence(self, table: Table) -> dict[str, Presence]:
        me = self._peers.me
        presence = {
            process: present
            for process, present in table.presence.items()
            if process != me and self._peers.is_alive(process, present)
        }
        if self.room.viewers:
            holders = sorted({viewer.holder for viewer in self.room.viewers if viewer.holder})
            watchers = sum(viewer.holder is None for viewer in self.room.viewers)
            looking = {viewer.holder for viewer in self.room.viewers if not viewer.is_hidden}
            hidden = [holder for holder in holders if holder not in looking]
            present = table.presence.get(me)
            if present is None or (present.holders, present.hidden, present.watchers) != (
                holders,
                hidden,
                watchers,
            ):
                present = Presence(holders=holders, hidden=hidden, watchers=watchers, since=self._clock.now())
            presence[me] = present
        return presence

    def _upkeep_due(self) -> float | None:
        table = self.room.table
        is_stale = self._current_presence(table) != table.presence
        if is_stale or table.attended != pauses_and_timeouts.has_attendance(table) or self._time_jumped():
            return 0
        return min((due for due, _ in pauses_and_timeouts.timeouts(table, self._limits, 0)), default=None)

    def _bot_due(self) -> float | None:
        table = self.room.table
        due = pauses_and_timeouts.bot_due(table)
        if due is None or table.writer == self._peers.me:
            return due
        return due + TAKE_OVER_SECONDS

    async def _move_bot(self) -> None:
        await self.do_upkeep()  # After an outage, this restarts the turn clock before we check it.
        table, game = self.room.table, self.room.game
        if game is None or table.to_move is None or not _bot_may_move(table, self._clock.now()):
            return
        seat = table.seats[table.to_move]
        if self._bots_game != table.game_id:
            self._bots, self._bots_game = {}, table.game_id
        bot = self._bots.setdefault(seat.id, SeatBot(seat.bot or COVER_BOT))
        if table.order_key:
            move = await self._bot_runner.choose_in_order(bot.name, game, table.order_key)
        else:
            move = await self._bot_runner.choose(bot, game)

        def edit(draft: Draft) -> None:
            same_position = (draft.table.game_id, draft.table.step) == (table.game_id, table.step)
            if same_position and _bot_may_move(draft.table, draft.now):
                play.advance(draft, move, "bot" if seat.bot else "cover" if seat.covered else "clock")

        await self.room.change(edit)


def _bot_may_move(table: Table, now: float) -> bool:
    due = pauses_and_timeouts.bot_due(table)
    return due is not None and due <= now


class _Timer:
    """Runs `act` at the time that `due` returns. Runs never overlap, and a failed run is retried."""

    def __init__(
        self, clock: Clock, due: Callable[[], float | None], act: Callable[[], Awaitable[None]]
    ) -> None:
        self._clock = clock
        self._due = due
        self._act = act
        self._handle: asyncio.Handle | None = None
        self._running: asyncio.Task[None] | None = None
        self._stopped = False

    def set(self) -> None:
        if self._handle:
            self._handle.cancel()
        if not self._running and not self._stopped and (due := self._due()) is not None:
            self._handle = self._clock.call_later(max(0, due - self._clock.now()), self._start)

    def stop(self) -> None:
        self._stopped = True
        self.set()
        if self._running:
            self._running.cancel()

    def start_if_due(self) -> asyncio.Task[None] | None:
        """Returns the run that is under way, if any."""
        if not self._running and not self._stopped:
            due = self._due()
            if due is not None and due <= self._clock.now():
                self._start()
                self.set()
        return self._running

    def _start(self) -> None:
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
