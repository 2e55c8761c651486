"""Creates the SQL tables of players' results."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("hinted", sa.Integer))
    op.create_table(
        "results",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("game_id", sa.String(16), primary_key=True),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("kind", sa.String(8)),
        sa.Column("occasion", sa.String(64)),
        sa.Column("shows_skill", sa.Integer, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_index("results_by_time", "results", ["player_id", "finished_at", "game_id"])
    op.create_index("results_by_kind", "results", ["player_id", "kind", "finished_at", "game_id"])
    op.create_index("results_by_skill", "results", ["player_id", "shows_skill", "finished_at", "game_id"])
    op.create_index("results_by_game", "results", ["game_id"])
    op.create_index("results_by_occasion", "results", ["occasion"])
    op.create_table(
        "totals",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
