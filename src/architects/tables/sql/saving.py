"""Saves changes to tables, with group commit: changes that arrive during a commit share the next commit."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from architects.game.game import Game
from architects.locales import Text
from architects.players.sql import requests
from architects.server import keys
from architects.server.database.database import Database
from architects.server.database.notices import Notice, publish
from architects.server.database.upsert import dialect_insert
from architects.server.errors import Busy, Forbidden, Limited
from architects.server.json_text import encode
from architects.server.limits import Limits
from architects.study.sql.schema import games
from architects.tables import metrics
from architects.tables.model.arranged import ArrangedResult
from architects.tables.model.draft import (
    Accompanied,
    ClaimsChanged,
    Closed,
    Draft,
    Fact,
    Finished,
    Moved,
    Relisted,
    Started,
)
from architects.tables.model.finished_games import FinishedGame, finished_game
from architects.tables.model.pauses_and_timeouts import idle_lifetime, wake_at
from architects.tables.model.table import Table
from architects.tables.sql import hints, players_tables
from architects.tables.sql.schema import moves, table_topic, tables

_LARGEST_BATCH = 200
_CODE_DRAWS = 50
_UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("key"), tables.c.version == bindparam("before"))
_INSERT_MOVE = insert(moves)


AfterCommit = Callable[[], None]
# A subscriber gets arranged games' results inside the transaction that saves them, so both commit together.
Subscriber = Callable[[Sequence[ArrangedResult], Connection], AfterCommit]
# Likewise, for games that have become some player's.
PlayersSubscriber = Callable[[Sequence[FinishedGame], Connection], AfterCommit | None]
# Sees each draft just before it is saved, and may still change it or add an `Accompanied` to its facts.
SavingHook = Callable[[Draft], AfterCommit | None]
# Is given a table whose game is about to start, and raises `StartRefused` to stop that.
StartCheck = Callable[[Table], Awaitable[None]]


class Outdated(Exception):
    """Another process changed the table first, so the optimistic lock failed."""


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

    def rewrite(self, draft: Draft, connection: Connection) -> None:
        """Save a change that is not play, in a transaction that has locked the table's row.

        The table does not count as used, so it gets no new join code and keeps its place in lists.
        """
        table = draft.table
        row = {"version": table.version + 1, "document": table.model_dump_json(), "wake_at": wake_at(table)}
        connection.execute(_UPDATE_TABLE, row | {"key": table.id, "before": table.version})
        for fact in draft.facts:
            _write_fact(fact, draft, connection)
        publish([(Notice(table_topic(table.id), table.version + 1), None)], connection)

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
        codes, ended = _write_batch(batch, connection)
        callbacks = self.announce(ended, connection)
        finished = [
            ArrangedResult(draft.table.id, draft.table.finished_games[-1], draft.table.arrangement, draft.now)
            for draft, _, _ in batch
            if draft.table.arrangement and any(isinstance(fact, Finished) for fact in draft.facts)
        ]
        return codes, callbacks + [
            subscriber(finished, connection) for subscriber in self.subscribers if finished
        ]


def _write_batch(batch: list[_Save], connection: Connection) -> tuple[dict[str, str], list[FinishedGame]]:
    """Write the tables, games and moves, and notify other processes. Returns join codes and ended games."""
    codes, changed, made, ended = {}, [], [], []
    # Lock rows in id order, to avoid deadlocks between processes.
    for draft, row, _ in sorted(batch, key=lambda save: save.draft.table.id):
        table = draft.table
        code = codes[table.id] = table.code or _free_code(connection)
        if table.version == 0:
            _insert_table(row | {"id": table.id, "code": code}, connection)
        else:
            changed.append(row | {"key": table.id, "before": table.version, "code": code})
    if changed and connection.execute(_UPDATE_TABLE, changed).rowcount != len(changed):
        raise Outdated
    for draft, _, _ in batch:
        for fact in draft.facts:
            if isinstance(fact, Finished):
                ended.append(_finish(draft, fact.game, connection))
            elif not isinstance(fact, Moved):
                _write_fact(fact, draft, connection)
            elif draft.table.status == "playing":  # A finished game is one record, with no rows of moves.
                made.append(
                    {"game_id": draft.table.game_id, "step": fact.step, "events": encode(fact.events)}
                )
    if made:
        connection.execute(_INSERT_MOVE, made)
    notices = [
        (Notice(table_topic(draft.table.id), row["version"]), _processes_to_notify(draft.table))
        for draft, row, _ in batch
    ]
    publish(notices, connection)
    return codes, ended


def _processes_to_notify(table: Table) -> set[str] | None:
    """The other processes that serve this table, or None (all processes) if a member is not connected to it.

    That member may have the home page open on any process.
    """
    return table.presence.keys() - {table.writer} if table.connected >= table.members.keys() else None


def _insert_table(row: dict[str, Any], connection: Connection) -> None:
    """Insert a table, or raise `Outdated` if it exists: a club game's players may race to open it."""
    statement = dialect_insert(tables, connection).on_conflict_do_nothing(index_elements=["id"])
    if not connection.execute(statement.execution_options(preserve_rowcount=True), row).rowcount:
        raise Outdated


def _finish(draft: Draft, played: Game, connection: Connection) -> FinishedGame:
    game = finished_game(draft.table, played, draft.now, hints.seats(draft.table.game_id, connection))
    row = {"finished_at": game.at, "record": encode(game.record), "summary": encode(game.summary)}
    connection.execute(update(games).where(games.c.id == game.id), row)
    connection.execute(delete(moves).where(moves.c.game_id == game.id))
    return game


def _write_fact(fact: Fact, draft: Draft, connection: Connection) -> None:
    """Store a game's start or a change to a list, or delete a closed table."""
    table = draft.table
    its_game, its_moves = games.c.id == table.game_id, moves.c.game_id == table.game_id
    match fact:
        case Started(game):
            row = {"id": table.game_id, "table_id": table.id, "record": encode(game.record())}
            connection.execute(insert(games), row)
        case Relisted(before):
            players_tables.relist(draft, before, connection)
        case ClaimsChanged():
            requests.announce(connection)
        case Accompanied(write):
            write(table, connection)
        case Closed():
            connection.execute(delete(moves).where(its_moves))
            connection.execute(delete(games).where(its_game, games.c.finished_at.is_(None)))
            connection.execute(delete(tables).where(tables.c.id == table.id))


def _free_code(connection: Connection) -> str:
    for _ in range(_CODE_DRAWS):
        code = keys.new_digits(keys.CODE_DIGITS)
        if connection.scalar(select(tables.c.code).where(tables.c.code == code)) is None:
            return code
    raise Limited(Text("limit.server_full"))
