"""A room is a table in memory. Every change goes through `Room.change`: draft, save, then broadcast."""

import asyncio
import time
from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from architects.game.game import Game
from architects.locales import Problem, Text
from architects.server.clock import Clock
from architects.server.errors import BadAccessToken, Busy, Damaged, Missing
from architects.tables import metrics
from architects.tables.live.viewer import Viewer
from architects.tables.model import ownership, standings
from architects.tables.model.draft import ClaimsChanged, Closed, Draft, Moved, Relisted
from architects.tables.model.snapshot import Snapshot
from architects.tables.model.table import Table
from architects.tables.sql import loading
from architects.tables.sql.saving import Saver, StartRefused
from architects.tables.sql.writing import Outdated

T = TypeVar("T")
_ATTEMPTS = 8


class Room:
    """A table in memory. A save succeeds only if the database still has the version that was edited.

    With this optimistic locking, many processes may hold a room for one table. The asyncio lock here only
    avoids needless retries.
    """

    def __init__(
        self, table: Table, game: Game | None, saver: Saver, bots: Collection[str], clock: Clock
    ) -> None:
        self.table, self.game = table, game
        self.clock = clock
        self.viewers: set[Viewer] = set()
        self.on_change: Callable[[], None] = lambda: None
        self.gone: Problem | None = None
        self.used_at = time.monotonic()
        self._saver = saver
        self._bots = bots
        self._lock = asyncio.Lock()
        self._is_saving = False
        self._last_saved: tuple[Table | None, str] = None, ""  # A table, and a cache of its JSON.

    def snapshot(self) -> Snapshot:
        return Snapshot(self.table, self.game, self.clock.now())

    def is_unused_for(self, seconds: float) -> bool:
        return not self.viewers and not self._lock.locked() and self.used_at < time.monotonic() - seconds

    def is_behind(self, version: int | None) -> bool:
        """Whether `version` is newer than this room's table. A save in progress counts as already done."""
        return version is None or version > self.table.version + self._is_saving

    async def change(self, edit: Callable[[Draft], T]) -> T:
        """Apply `edit` to the latest table and save. If another process saved first, `edit` is retried."""
        refusal: str | None = None
        async with self._lock:
            for _ in range(_ATTEMPTS):
                if self.gone:
                    raise self.gone
                started = time.perf_counter()
                draft = Draft(
                    self._copy_table(), self.game, self.clock.now(), self._bots, start_refusal=refusal
                )
                try:
                    result = edit(draft)
                except Problem:
                    # The refusal may be due to our stale copy of the table, so reload and retry.
                    if await self._catch_up():
                        continue
                    raise
                if not draft.facts and draft.table == self.table:
                    if await self._catch_up():
                        continue
                    return result
                standings.add_results(draft)
                self._note_lists(draft)
                try:
                    await self._save(draft)
                except Outdated:
                    metrics.LOST_RACES.inc()
                    await self._catch_up()
                    continue
                except StartRefused as refused:
                    if refusal:
                        raise
                    refusal = refused.text.key  # Try the change without a game that starts by itself.
                    continue
                self._publish(draft)
                metrics.CHANGE_SECONDS.observe(time.perf_counter() - started)
                return result
        raise Busy(Text("table.busy"))

    async def catch_up(self, version: int | None = None) -> None:
        """Reload the table, unless this room already has `version`. Sets `gone` if the table is lost."""
        async with self._lock:
            if version is None or version > self.table.version:
                await self._catch_up()

    def show(self, viewer: Viewer) -> None:
        viewer.start_over()
        viewer.show(self.snapshot(), {})

    def set_hidden(self, viewer: Viewer, is_hidden: bool) -> None:
        viewer.is_hidden = is_hidden
        self.on_change()  # The timers store who is looking, with who is connected.

    def broadcast(self, message: str) -> None:
        for viewer in list(self.viewers):
            viewer.session.send(message)

    def _note_lists(self, draft: Draft) -> None:
        if draft.facts and all(isinstance(fact, Moved) for fact in draft.facts):
            return  # A move changes no list of claims or open tables, so spare it the comparisons.
        if self.table.claims != draft.table.claims or (self.table.claims and Closed() in draft.facts):
            draft.facts.append(ClaimsChanged())
        before = ownership.listings(self.table)
        if before != ownership.listings(draft.table) or Closed() in draft.facts:
            draft.facts.append(Relisted(frozenset(before)))

    async def _save(self, draft: Draft) -> None:
        self._is_saving = True
        try:
            self._last_saved = draft.table, await self._saver.save(draft)
        finally:
            self._is_saving = False

    def _copy_table(self) -> Table:
        # A JSON round trip is several times faster than a deep copy.
        saved, document = self._last_saved
        table = Table.model_validate_json(document if saved is self.table else self.table.model_dump_json())
        table.version, table.code = self.table.version, self.table.code
        return table

    async def _catch_up(self) -> bool:
        if self.gone:
            return False
        try:
            newer = await self._saver.database.read(partial(loading.load_newer, self.table, self.game))
        except (Missing, Damaged) as problem:
            self._end(Missing(Text("table.closed")) if isinstance(problem, Missing) else problem)
            return True
        if newer is not None:
            self._adopt(*newer)
        return newer is not None

    def _publish(self, draft: Draft) -> None:
        metrics.report(draft)
        if Closed() in draft.facts:
            self._end(Missing(Text("table.closed")))
        else:
            self._adopt(draft.table, draft.game)

    def _adopt(self, table: Table, game: Game | None) -> None:
        self.table, self.game = table, game
        for viewer in self.viewers:
            viewer.follow_holder(table)
        self.on_change()
        snapshot = self.snapshot()
        encoded: dict[tuple[str | None, int], str] = {}
        for viewer in list(self.viewers):
            if viewer.holder is None or viewer.holder in table.members:
                viewer.show(snapshot, encoded)
            else:
                self.viewers.remove(viewer)
                viewer.session.disconnect_after_answer(
                    BadAccessToken(Text(table.farewells.get(viewer.holder, "table.bad_token")))
                )

    def _end(self, reason: Problem) -> None:
        self.gone = reason
        self.on_change()
        while self.viewers:
            self.viewers.pop().session.disconnect_after_answer(reason)
