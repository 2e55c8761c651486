"""The SQL tables of what a player studies. A change here needs a migration."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

lessons = SqlTable(
    "lessons",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("game_id", String(16), primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("accuracy", Double),
    Column("themes", Text, nullable=False),
    Index("lessons_by_time", "player_id", "finished_at"),
)

# A row for each puzzle that a player has met. The columns after `history` are worked out from it.
puzzles = SqlTable(
    "puzzles",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("puzzle_id", String(16), primary_key=True),
    Column("history", Text, nullable=False),  # A PuzzleHistory as JSON.
    Column("added_at", BigInteger, nullable=False),
    Column("game_id", String(16)),
    Column("seat", Integer),
    Column("due_at", BigInteger),  # Null if it is no drill, and 0 until a drill's first answer.
    Column("missed", Boolean, nullable=False),
    Column("first_answers", Text),  # Null unless it was answered as a built-in puzzle.
    Index("puzzles_by_due", "player_id", "due_at"),
)

# The small documents that the page saves for a player, such as a game being entered.
notes = SqlTable(
    "notes",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("note_id", String(16), primary_key=True),  # Derived from the key, which may be long.
    Column("key", Text, nullable=False),
    Column("stamp", BigInteger, nullable=False),
    Column("device_id", String(16)),  # Who wrote this very value. Null if the server put it together.
    Column("game_id", String(16)),  # The game that an entered one is among the player's results.
    Column("value", Text, nullable=False),
)
