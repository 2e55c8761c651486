"""Loads a table and its game from the database."""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from architects.game import internal
from architects.game.game import Game
from architects.locales import Text
from architects.server.database.damaged_rows import parsing_row
from architects.server.errors import Missing
from architects.server.json_text import decode
from architects.study.sql.schema import games
from architects.tables.model import standings
from architects.tables.model.table import Table
from architects.tables.sql.schema import moves, tables

_TABLE = select(tables).where(tables.c.id == bindparam("id"))
_MOVES_AFTER = (
    select(moves.c.events)
    .where(moves.c.game_id == bindparam("game"), moves.c.step > bindparam("after"))
    .order_by(moves.c.step)
)


def load(table_id: str, connection: Connection) -> tuple[Table, Game | None]:
    table = read_table(_row(table_id, connection))
    with parsing_row(table_id):
        return table, _replay(table, connection)


def load_newer(known: Table, game: Game | None, connection: Connection) -> tuple[Table, Game | None] | None:
    """Load the table if it is newer than `known`, replaying only the new moves. Otherwise None."""
    row = _row(known.id, connection)
    if row.version == known.version:
        return None
    table = read_table(row)
    with parsing_row(table.id):
        if game is not None and table.game_id == known.game_id:
            if table.step == known.step:
                return table, game
            if table.status == "playing" and table.step > known.step:
                return table, internal.after_events(game, _events_after(known.step, table, connection))
        return table, _replay(table, connection)


def read_table(row: Row[Any]) -> Table:
    with parsing_row(row.id):
        table = Table.model_validate_json(row.document)
        holders = {table.host, *(seat.holder for seat in table.seats if seat.holder)}
        if table.id != row.id or not holders <= table.members.keys():
            raise ValueError("the document contradicts itself")
        if "standings" not in table.model_fields_set:
            standings.take_from_seats(table, decode(row.document)["seats"])
    table.version, table.code = row.version, row.code
    return table


def _row(table_id: str, connection: Connection) -> Row[Any]:
    row = connection.execute(_TABLE, {"id": table_id}).first()
    if row is None:
        raise Missing(Text("table.unknown"))
    return row


def _replay(table: Table, connection: Connection) -> Game | None:
    if table.game_id is None:
        return None
    record = decode(connection.scalar(select(games.c.record).where(games.c.id == table.game_id)) or "")
    if table.status == "playing":
        record["events"] += _events_after(0, table, connection)
    game = Game.from_record(record)
    if (game.to_move, len(game.wonders)) != (table.to_move, len(table.seats)):
        raise ValueError("the record does not match the table")
    if not table.scores:  # An earlier release stored none. The table's next change does.
        table.scores, table.winners = game.scores, game.winners if game.is_over else []
    return game


def _events_after(step: int, table: Table, connection: Connection) -> list[dict[str, Any]]:
    stored = connection.scalars(_MOVES_AFTER, {"game": table.game_id, "after": step}).all()
    if len(stored) != table.step - step:
        raise ValueError("a move is missing")
    return [event for events in stored for event in decode(events)]
