"""The SQL tables of deals and challenges. A change needs a file in server/database/migrations/versions."""

from sqlalchemy import Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

# One row, made at the first try. Every day's cards follow from it, so no route ever sends it.
deal_secret = SqlTable(
    "deal_secret",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("secret", String(64), nullable=False),
)

# A cache of how the ten levels did on a day.
deal_levels = SqlTable(
    "deal_levels",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("scores", Text, nullable=False),  # A list of profiles.model.deal.Score as JSON, level 1 first.
)

# A try is stored with its table, before a card is shown. If its game is gone unfinished, it was given up.
deal_tries = SqlTable(
    "deal_tries",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("game_id", String(16), primary_key=True),
    Column("day", String(10), nullable=False),
    Column("started_at", Double, nullable=False),
    Column("finished_at", Double),  # This and the next three are null until the game is over.
    Column("own", Integer),
    Column("rival", Integer),
    Column("won", Integer),
    Column("counts", Integer, nullable=False),
    Column("imported", Integer, nullable=False),  # It came from a file, so it is compared with nobody.
    Index("deal_tries_by_player", "player_id", "day"),
    Index("deal_tries_by_day", "day"),
    Index("deal_tries_by_game", "game_id"),
)

# For each challenge that a player has done, the first game that met its goals.
challenges_done = SqlTable(
    "challenges_done",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("challenge", String(32), primary_key=True),
    Column("game_id", String(16), nullable=False),
)
