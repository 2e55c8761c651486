"""Creates the SQL tables of players' lessons, puzzles and notes."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "lessons",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("game_id", sa.String(16), primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("accuracy", sa.Double),
        sa.Column("themes", sa.Text, nullable=False),
    )
    op.create_index("lessons_by_time", "lessons", ["player_id", "finished_at"])
    op.create_table(
        "puzzles",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("puzzle_id", sa.String(16), primary_key=True),
        sa.Column("history", sa.Text, nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
        sa.Column("game_id", sa.String(16)),
        sa.Column("seat", sa.Integer),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("missed", sa.Boolean, nullable=False),
        sa.Column("first_answers", sa.Text),
    )
    op.create_index("puzzles_by_due", "puzzles", ["player_id", "due_at"])
    op.create_table(
        "notes",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("note_id", sa.String(16), primary_key=True),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("stamp", sa.BigInteger, nullable=False),
        sa.Column("device_id", sa.String(16)),
        sa.Column("game_id", sa.String(16)),
        sa.Column("value", sa.Text, nullable=False),
    )
