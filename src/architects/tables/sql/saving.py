"""Saves changes to tables, with group commit: changes that arrive during a commit share the next commit."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from architects.server.database.database import Database
from architects.server.errors import Busy, Forbidden, Limited
from architects.server.limits import Limits
from architects.tables import metrics
from architects.tables.model.arranged import ArrangedResult
from architects.tables.model.draft import (
    Draft,
    Finished,
    Started,
)
from architects.tables.model.finished_games import FinishedGame
from architects.tables.model.pauses_and_timeouts import idle_lifetime, wake_at
from architects.tables.model.table import Table
from architects.tables.sql.writing import Outdated, write_batch

_LARGEST_BATCH = 200

AfterCommit = Callable[[], None]
# A subscriber gets arranged games' results inside the transaction that saves them, so both commit together.
Subscriber = Callable[[Sequence[ArrangedResult], Connection], AfterCommit]
# Likewise, for games that have become some player's.
PlayersSubscriber = Callable[[Sequence[FinishedGame], Connection], AfterCommit | None]
# Sees each draft just before it is saved, and may still change it or add an `Accompanied` to its facts.
SavingHook = Callable[[Draft], AfterCommit | None]
# Is given a table whose game is about to start, and raises `StartRefused` to stop that.
StartCheck = Callable[[Table], Awaitable[None]]


class StartRefused(Forbidden):
    """A `StartCheck` does not let the game start."""


class _Save(NamedTuple):
    draft: Draft
    row: dict[str, Any]
    done: asyncio.Future[None]


class Saver:
    def __init__(self, database: Database, process: str, limits: Limits) -> None:
        self.database = database
        self.subscribers: list[Subscriber] = []
        self.players_subscribers: list[PlayersSubscriber] = []
        self.on_saving: SavingHook = lambda draft: None
        self.start_checks: list[StartCheck] = []
        self._process = process
        self._limits = limits
        self._waiting: list[_Save] = []
        self._writing: asyncio.Task[None] | None = None

    async def save(self, draft: Draft) -> str:
        """Commit the draft, set its table's version and join code, and return the table's JSON.

        Raises `Outdated` or a `Problem`.
        """
        table = draft.table
        for check in self.start_checks:
            if any(isinstance(fact, Started) for fact in draft.facts):
                await check(table)
        table.writer = self._process
        after_commit = self.on_saving(draft)
        document = table.model_dump_json()
        row = {
            "version": table.version + 1,
            "document": document,
            "has_played": int(table.round > 0),
            "updated_at": draft.now,
            "lapses_at": draft.now + idle_lifetime(table, self._limits),
            "wake_at": wake_at(table),
        }
        save = _Save(draft, row, asyncio.Future())
        self._waiting.append(save)
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_all())
        await save.done
        if after_commit:
            after_commit()
        return document

    def announce(self, finished: Sequence[FinishedGame], connection: Connection) -> list[AfterCommit]:
        of_players = [game for game in finished if any(game.players)]
        told = [subscriber(of_players, connection) for subscriber in self.players_subscribers if of_players]
        return [callback for callback in told if callback]

    async def drain(self) -> None:
        if self._writing:
            await self._writing

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            await self._commit(batch)
        self._writing = None

    async def _commit(self, batch: list[_Save]) -> None:
        try:
            codes, callbacks = await self.database.run(partial(self._write, batch))
        except Exception as error:
            one_at_fault = isinstance(error.__cause__ or error, Outdated | Limited | IntegrityError)
            if one_at_fault and len(batch) > 1:
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
                return
            for save in batch:
                if isinstance(error, Busy):
                    metrics.FAILED_WRITES.inc()
                if not save.done.cancelled():
                    save.done.set_exception(error)
            return
        for draft, row, done in batch:
            draft.table.version, draft.table.code = row["version"], codes[draft.table.id]
            if not done.cancelled():
                done.set_result(None)
        for callback in callbacks:
            asyncio.get_running_loop().call_soon(callback)

    def _write(self, batch: list[_Save], connection: Connection) -> tuple[dict[str, str], list[AfterCommit]]:
        codes, ended = write_batch([(draft, row) for draft, row, _ in batch], connection)
        callbacks = self.announce(ended, connection)
        finished = [
            ArrangedResult(draft.table.id, draft.table.finished_games[-1], draft.table.arrangement, draft.now)
            for draft, _, _ in batch
            if draft.table.arrangement and any(isinstance(fact, Finished) for fact in draft.facts)
        ]
        return codes, callbacks + [
            subscriber(finished, connection) for subscriber in self.subscribers if finished
        ]
