"""Creates the SQL tables of the daily deal and the challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "deal_secret",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret", sa.String(64), nullable=False),
    )
    op.create_table(
        "deal_levels",
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("scores", sa.Text, nullable=False),
    )
    op.create_table(
        "deal_tries",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("game_id", sa.String(16), primary_key=True),
        sa.Column("day", sa.String(10), nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("finished_at", sa.Double),
        sa.Column("own", sa.Integer),
        sa.Column("rival", sa.Integer),
        sa.Column("won", sa.Integer),
        sa.Column("counts", sa.Integer, nullable=False),
        sa.Column("imported", sa.Integer, nullable=False),
    )
    op.create_index("deal_tries_by_player", "deal_tries", ["player_id", "day"])
    op.create_index("deal_tries_by_day", "deal_tries", ["day"])
    op.create_index("deal_tries_by_game", "deal_tries", ["game_id"])
    op.create_table(
        "challenges_done",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("challenge", sa.String(32), primary_key=True),
        sa.Column("game_id", sa.String(16), nullable=False),
    )
