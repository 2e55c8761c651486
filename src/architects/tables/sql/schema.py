"""The SQL schema for game tables. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, String, Text, false, text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

_WAKES = text("wake_at IS NOT NULL")  # An ordinary move then writes nothing to the index.

tables = SqlTable(
    "tables",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("code", String(6)),
    Column("document", Text, nullable=False),  # A tables.model.table.Table as JSON.
    Column("has_played", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("lapses_at", Double),  # When to free the join code, or delete the table if nobody joined.
    Column("wake_at", Double),  # When a slow table next needs a room. See live/slow_runner.py.
    Index("tables_by_code", "code", unique=True),
    Index("tables_by_lapse", "lapses_at"),
    Index("tables_by_waking", "wake_at", sqlite_where=_WAKES, postgresql_where=_WAKES),
)

# One row per move of a game in progress, so that saving a move does not rewrite the whole record.
moves = SqlTable(
    "moves",
    metadata,
    Column("game_id", String(16), primary_key=True),
    Column("step", Integer, primary_key=True, autoincrement=False),
    Column("events", Text, nullable=False),
    sqlite_with_rowid=False,
)

# One row for each table that a player has been at. It outlives the table, as its finished games do.
players_tables = SqlTable(
    "players_tables",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("table_id", String(16), primary_key=True),
    Column("listed_until", Double, nullable=False),  # Until when it is one of the player's open tables.
    Column("is_pinned", Boolean, nullable=False, server_default=false()),
    Index("players_tables_by_listing", "player_id", "listed_until"),
)

# What one player has lately sent to another, at whichever tables. The invitations are in their documents.
inviters = SqlTable(
    "inviters",
    metadata,
    Column("inviter", String(16), primary_key=True),
    Column("invitee", String(16), primary_key=True),
    Column("sent", Integer, nullable=False),  # Invitations in the day that began at `since`.
    Column("since", Double, nullable=False),
    Column("blocked_at", Double),  # When the invitee asked for no more. Their next game together ends that.
    Index("inviters_by_invitee", "invitee"),
)

processes = SqlTable(
    "processes",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("seen_at", Double, nullable=False),
)


def table_topic(table_id: str) -> str:
    return f"{tables.name}/{table_id}"
