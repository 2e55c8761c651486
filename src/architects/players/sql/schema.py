"""The SQL tables of players. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

players = SqlTable(
    "players",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("version", Integer, nullable=False),  # Counts changes to the player and to all that is theirs.
    Column("name", Text),  # Null until a name is first needed.
    Column("name_key", Text),  # The name's `lookalike_key`, for signing in.
    Column("key_hash", String(64), nullable=False),
    Column("created_at", Double, nullable=False),
    Index("players_by_name", "name_key"),
)

# One row for each browser that a player is signed in on.
devices = SqlTable(
    "devices",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("player_id", String(16), nullable=False),
    Column("token_hash", String(64), nullable=False),
    Column("created_at", Double, nullable=False),
    Index("devices_by_player", "player_id"),
    Index("devices_by_token", "token_hash", unique=True),
)


def player_topic(player_id: str) -> str:
    return f"{players.name}/{player_id}"
