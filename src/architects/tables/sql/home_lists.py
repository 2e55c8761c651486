"""A player's open tables, for the home page."""

from sqlalchemy import Connection, bindparam, select

from architects.server.errors import Damaged
from architects.tables.model import messages
from architects.tables.model.snapshot import seat_summary
from architects.tables.model.table import Table
from architects.tables.sql.loading import read_table
from architects.tables.sql.schema import players_tables, tables

_MOST_LISTED = 50
_OPEN_TABLES = (
    select(tables)
    .join(players_tables, players_tables.c.table_id == tables.c.id)
    .where(
        players_tables.c.player_id == bindparam("player"), players_tables.c.listed_until > bindparam("now")
    )
    .order_by(tables.c.updated_at.desc())
    .limit(_MOST_LISTED)
)


def open_tables(player: str, now: float, connection: Connection) -> messages.OpenTables:
    """The tables that the player can return to, the latest first."""
    found: messages.OpenTables = {"tables": [], "damaged": []}
    for row in connection.execute(_OPEN_TABLES, {"player": player, "now": now}):
        try:
            found["tables"].append(_listed_table(read_table(row), player, row.updated_at))
        except Damaged:
            found["damaged"].append(row.id)
    return found


def _listed_table(table: Table, player: str, updated_at: float) -> messages.ListedTable:
    yours = table.seats_of(player)
    return {
        "id": table.id,
        "status": table.status,
        "updated": int(updated_at),
        "host": table.host == player,
        "waiting": any(seat.holder == player for seat in table.waiting),
        "your_turn": table.to_move in yours,
        "occasion": table.occasion,
        "step": table.step,
        "yours": yours,
        "seats": [seat_summary(table, seat) for seat in table.seats],
    }
