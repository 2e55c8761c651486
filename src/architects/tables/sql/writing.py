"""The SQL that stores drafts: their tables' rows, and their facts. `saving.py` decides when it runs."""

from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from architects.game.game import Game
from architects.locales import Text
from architects.players.sql import requests
from architects.server import keys
from architects.server.database.notices import Notice, publish
from architects.server.database.upsert import dialect_insert
from architects.server.errors import Limited
from architects.server.json_text import encode
from architects.study.sql.schema import games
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
from architects.tables.model.pauses_and_timeouts import wake_at
from architects.tables.model.table import Table
from architects.tables.sql import hints, players_tables
from architects.tables.sql.schema import moves, table_topic, tables

_CODE_DRAWS = 50
_UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("key"), tables.c.version == bindparam("before"))
_INSERT_MOVE = insert(moves)


class Outdated(Exception):
    """Another process changed the table first, so the optimistic lock failed."""


Change = tuple[Draft, dict[str, Any]]  # A draft, and its table's new columns.


def write_locked(draft: Draft, connection: Connection) -> None:
    """Store a change that is not play, in a transaction that has locked the table's row.

    The table does not count as used, so it gets no new join code and keeps its place in lists.
    """
    table = draft.table
    row = {"version": table.version + 1, "document": table.model_dump_json(), "wake_at": wake_at(table)}
    connection.execute(_UPDATE_TABLE, row | {"key": table.id, "before": table.version})
    for fact in draft.facts:
        _write_fact(fact, draft, connection)
    publish([(Notice(table_topic(table.id), table.version + 1), None)], connection)


def write_batch(batch: list[Change], connection: Connection) -> tuple[dict[str, str], list[FinishedGame]]:
    """Write the tables, games and moves, and notify other processes. Returns join codes and ended games."""
    codes, changed, made, ended = {}, [], [], []
    # Lock rows in id order, to avoid deadlocks between processes.
    for draft, row in sorted(batch, key=lambda change: change[0].table.id):
        table = draft.table
        code = codes[table.id] = table.code or _free_code(connection)
        if table.version == 0:
            _insert_table(row | {"id": table.id, "code": code}, connection)
        else:
            changed.append(row | {"key": table.id, "before": table.version, "code": code})
    if changed and connection.execute(_UPDATE_TABLE, changed).rowcount != len(changed):
        raise Outdated
    for draft, _ in batch:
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
        for draft, row in batch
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
