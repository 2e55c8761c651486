"""The SQL tables of results. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

# One row for each finished game of each player. The columns before `document` repeat its fields, for queries.
results = SqlTable(
    "results",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("game_id", String(16), primary_key=True),  # A play with the box has no row in `games`.
    Column("finished_at", Double, nullable=False),
    Column("kind", String(8)),  # Null for a bare result.
    Column("occasion", String(64)),
    Column("shows_skill", Integer, nullable=False),
    Column("document", Text, nullable=False),  # A profiles.model.result.Result as JSON.
    Index("results_by_time", "player_id", "finished_at", "game_id"),
    Index("results_by_kind", "player_id", "kind", "finished_at", "game_id"),
    Index("results_by_skill", "player_id", "shows_skill", "finished_at", "game_id"),
    Index("results_by_game", "game_id"),
    Index("results_by_occasion", "occasion"),
)

# A cache of what each player's results add up to. A row that is missing or outdated is folded afresh.
totals = SqlTable(
    "totals",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("format", Integer, nullable=False),
    Column("is_behind", Boolean, nullable=False),  # The latest results are still to be added.
    Column("document", Text, nullable=False),  # A profiles.model.totals.Totals as JSON.
)
