"""The SQL schema for game tables. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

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
    Index("tables_by_code", "code", unique=True),
    Index("tables_by_lapse", "lapses_at"),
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
    Index("players_tables_by_listing", "player_id", "listed_until"),
)

processes = SqlTable(
    "processes",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("seen_at", Double, nullable=False),
)


def table_topic(table_id: str) -> str:
    return f"{tables.name}/{table_id}"
