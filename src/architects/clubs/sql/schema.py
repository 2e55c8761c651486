"""The SQL tables of clubs. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

DELETED = -1  # The value of the `season` column for a deleted evening.

clubs = SqlTable(
    "clubs",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("document", Text, nullable=False),  # A clubs.model.club.Club as JSON.
)

evenings = SqlTable(
    "evenings",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("club_id", String(16), nullable=False),
    Column("number", Integer, nullable=False),
    Column("season", Integer, nullable=False),
    Column("code", String(6)),  # The join code's first six digits: see evening_codes.py.
    Column("date", Double, nullable=False),
    Column("summary", Text, nullable=False),  # A `ListedEvening` as JSON, for listing evenings.
    Column("document", Text, nullable=False),  # A clubs.model.evening.Evening as JSON, with its results.
    Index("evenings_by_club", "club_id", "number", unique=True),
    Index("evenings_by_code", "code", unique=True),
)

# One row for each club whose documents may name a player.
players_clubs = SqlTable(
    "players_clubs",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("club_id", String(16), primary_key=True),
)


def club_topic(club_id: str) -> str:
    """The pub/sub topic for changes to the club or to any of its evenings."""
    return f"{clubs.name}/{club_id}"
