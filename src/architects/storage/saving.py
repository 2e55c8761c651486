"""Writing changes. Those that arrive during one commit share the next, so the disk sets no ceiling."""

import asyncio
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from architects.game.game import Game
from architects.locales import Text
from architects.storage.database import Database
from architects.storage.notifications import Changed, notify
from architects.storage.schema import games, moves, tables
from architects.tables import metrics
from architects.tables.limits import Limits
from architects.tables.model import event_log, keys
from architects.tables.model.draft import Draft
from architects.tables.model.errors import Busy, Limited
from architects.tables.model.play import seat_list
from architects.tables.model.table import Table

Row = dict[str, Any]

_LARGEST_BATCH = 200
_CODE_DRAWS = 50
_UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("key"), tables.c.version == bindparam("before"))
_INSERT_MOVE = insert(moves)


class Outdated(Exception):
    """Another process changed the table first."""


@dataclass
class Save:
    """The rows of one change."""

    table: Table
    row: Row
    closed: bool
    new_game: Row | None = None
    move: Row | None = None
    finished_game: Row | None = None
    done: asyncio.Future[None] = field(default_factory=asyncio.Future)


class Saver:
    def __init__(self, database: Database, process: str, limits: Limits) -> None:
        self.database = database
        self._process = process
        self._limits = limits
        self._waiting: list[Save] = []
        self._writing: asyncio.Task[None] | None = None

    async def save(self, draft: Draft, before: Table | None, game_before: Game | None) -> None:
        """Returns once the draft is on disk, with its version and code. Raises `Outdated` or `Busy`."""
        table, game = draft.table, draft.game
        table.writer = self._process
        life = self._limits.code_seconds if table.round else self._limits.lobby_seconds
        row = {
            "version": table.version + 1,
            "document": table.model_dump_json(),
            "has_played": int(table.round > 0),
            "updated_at": draft.now,
            "lapses_at": draft.now + life,
        }
        save = Save(table, row, draft.closed)
        if game is not None and game is not game_before:
            if before is None or game_before is None or before.game_id != table.game_id:
                save.new_game = {"id": table.game_id, "table_id": table.id, "record": _json(game.record())}
            elif game.is_over:
                save.finished_game = _finished(table, game, draft.now)
            else:
                events = event_log.added(game_before, game)
                save.move = {"game_id": table.game_id, "step": table.step, "events": _json(events)}
        self._waiting.append(save)
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_all())
        await save.done

    async def drain(self) -> None:
        if self._writing:
            await self._writing

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            await self._write(batch)
        self._writing = None

    async def _write(self, batch: list[Save]) -> None:
        try:
            codes = await self.database.run(partial(_write, self._process, batch))
        except Exception as error:
            ones_fault = isinstance(error, Outdated | Limited) or isinstance(error.__cause__, IntegrityError)
            if ones_fault and len(batch) > 1:
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
                return
            for save in batch:
                if isinstance(error, Busy):
                    metrics.FAILED_WRITES.inc()
                if not save.done.cancelled():
                    save.done.set_exception(error)
            return
        for save in batch:
            save.table.version, save.table.code = save.row["version"], codes[save.table.id]
            if not save.done.cancelled():
                save.done.set_result(None)


def _write(process: str, batch: list[Save], connection: Connection) -> dict[str, str]:
    # Processes that lock rows in one order cannot deadlock.
    batch = sorted(batch, key=lambda save: save.table.id)
    codes = {save.table.id: save.table.code or _free_code(connection) for save in batch}
    changed = []
    for save in batch:
        table = save.table
        if table.version == 0:
            connection.execute(insert(tables), save.row | {"id": table.id, "code": codes[table.id]})
        else:
            changed.append(save.row | {"key": table.id, "before": table.version, "code": codes[table.id]})
    if changed and connection.execute(_UPDATE_TABLE, changed).rowcount != len(changed):
        raise Outdated
    if made := [save.move for save in batch if save.move]:
        connection.execute(_INSERT_MOVE, made)
    for save in batch:
        _write_the_rare(save, connection)
    notify(process, [Changed(save.table.id, save.row["version"]) for save in batch], connection)
    return codes


def _write_the_rare(save: Save, connection: Connection) -> None:
    game_id = save.table.game_id
    if save.new_game:
        connection.execute(insert(games), save.new_game)
    if save.finished_game:
        connection.execute(update(games).where(games.c.id == game_id), save.finished_game)
    if save.finished_game or save.closed:
        connection.execute(delete(moves).where(moves.c.game_id == game_id))
    if save.closed:
        connection.execute(delete(games).where(games.c.id == game_id, games.c.finished_at.is_(None)))
        connection.execute(delete(tables).where(tables.c.id == save.table.id))


def _free_code(connection: Connection) -> str:
    for _ in range(_CODE_DRAWS):
        code = keys.new_digits(keys.CODE_DIGITS)
        if connection.scalar(select(tables.c.id).where(tables.c.code == code)) is None:
            return code
    raise Limited(Text("limit.server_full"))


def _finished(table: Table, game: Game, now: float) -> Row:
    record = game.record() | {
        "names": [seat.name for seat in table.seats],
        "bots": [seat.bot for seat in table.seats],
        "date": datetime.fromtimestamp(now, UTC).isoformat(timespec="seconds"),
        "practice": table.practice,
    }
    summary = {
        "practice": table.practice,
        "seats": seat_list(table),
        "scores": list(game.scores),
        "winners": list(game.winners),
        "seat_ids": [seat.id for seat in table.seats],
        "holders": [seat.holder for seat in table.seats],
    }
    return {"finished_at": now, "record": _json(record), "summary": _json(summary)}


def _json(value: object) -> str:
    return to_json(value).decode()
