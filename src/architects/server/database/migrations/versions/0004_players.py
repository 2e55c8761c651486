"""Creates the SQL tables of players, their devices, and the ways of signing in."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text),
        sa.Column("face", sa.Text, nullable=False),
        sa.Column("key_hash", sa.String(64), nullable=False),
        sa.Column("has_seen_key", sa.Boolean, nullable=False),
        sa.Column("is_helper", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_index("players_by_name", "players", ["name_key"])
    op.create_index("players_by_last_visit", "players", ["seen_at"])
    op.create_index("players_by_version", "players", ["version", "seen_at"])
    op.create_table(
        "devices",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("player_id", sa.String(16), nullable=False),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("user_agent", sa.Text, nullable=False),
        sa.Column("way_in", sa.Text, nullable=False),
        sa.Column("knows_key", sa.Boolean, nullable=False),
        sa.Column("part_of", sa.String(16)),
        sa.Column("link_hash", sa.String(64)),
        sa.Column("link_made_at", sa.Double),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_index("devices_by_player", "devices", ["player_id"])
    op.create_index("devices_by_token", "devices", ["token_hash"], unique=True)
    op.create_index("devices_by_link", "devices", ["link_hash"])
    op.create_table(
        "arrivals",
        sa.Column("told", sa.String(16), primary_key=True),
        sa.Column("device_id", sa.String(16), primary_key=True),
        sa.Column("user_agent", sa.Text, nullable=False),
        sa.Column("way_in", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "wrong_keys",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_table(
        "sign_in_requests",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("number", sa.Text, nullable=False),
        sa.Column("holder", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("user_agent", sa.Text, nullable=False),
        sa.Column("wrong_numbers", sa.Integer, nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
    )
    op.create_index("sign_in_requests_by_name", "sign_in_requests", ["name_key"])
    op.create_table(
        "request_changes",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
    )
