"""Creates the SQL tables that tie access tokens, tables and clubs to players."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "access_tokens",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("device_id", sa.String(16), nullable=False),
    )
    op.create_index("access_tokens_by_device", "access_tokens", ["device_id"])
    op.create_table(
        "players_tables",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("table_id", sa.String(16), primary_key=True),
        sa.Column("listed_until", sa.Double, nullable=False),
    )
    op.create_index("players_tables_by_listing", "players_tables", ["player_id", "listed_until"])
    op.create_table(
        "players_clubs",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("club_id", sa.String(16), primary_key=True),
    )
