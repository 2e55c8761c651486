"""The SQL tables of games and reviews. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

# What a game that was not played here has in place of a table's id: an upload, and one from a player's file.
NO_TABLE, FROM_FILE = "", "file"

# `tables/` writes games here, and `study/` reads the finished ones.
games = SqlTable(
    "games",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("table_id", String(16), nullable=False),
    Column("finished_at", Double),
    Column("summary", Text),  # Seats and scores, for lists of finished games.
    Column("record", Text, nullable=False),  # The set-up while in play; the whole record once finished.
    Column("hinted", Integer),  # A bit for each seat that has had a hint.
    Index("games_by_table", "table_id"),
)

reviews = SqlTable(
    "reviews",
    metadata,
    Column("game_id", String(16), primary_key=True),
    Column("judgement", Text, nullable=False),  # A coach.review.judging.Judgement as JSON.
)
