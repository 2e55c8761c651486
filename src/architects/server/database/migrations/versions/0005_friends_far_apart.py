"""Creates the SQL tables of slow games, notifications, a private site's members and lessons for a room."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _slow_games()
    _notifications()
    _members()
    _classrooms()


def _slow_games() -> None:
    op.add_column("tables", sa.Column("wake_at", sa.Double))
    wakes = sa.text("wake_at IS NOT NULL")
    op.create_index("tables_by_waking", "tables", ["wake_at"], sqlite_where=wakes, postgresql_where=wakes)
    op.add_column(
        "players_tables", sa.Column("is_pinned", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "inviters",
        sa.Column("inviter", sa.String(16), primary_key=True),
        sa.Column("invitee", sa.String(16), primary_key=True),
        sa.Column("sent", sa.Integer, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("blocked_at", sa.Double),
    )
    op.create_index("inviters_by_invitee", "inviters", ["invitee"])


def _notifications() -> None:
    op.create_table(
        "push_keys",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("private_key", sa.Text, nullable=False),
        sa.Column("public_key", sa.Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("device_id", sa.String(16), primary_key=True),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("is_failing", sa.Boolean, nullable=False),
        sa.Column("not_before", sa.Double, nullable=False),
    )
    op.create_index("push_subscriptions_by_auth", "push_subscriptions", ["auth"])
    op.create_table(
        "outbox",
        sa.Column("target", sa.String(16), primary_key=True),
        sa.Column("tag", sa.String(40), primary_key=True),
        sa.Column("id", sa.String(16), nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("table_id", sa.String(16), nullable=False),
        sa.Column("moment", sa.Text, nullable=False),
        sa.Column("holder", sa.String(64), nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("leased_until", sa.Double, nullable=False),
    )
    op.create_index("outbox_by_service", "outbox", ["service", "due_at"])


def _members() -> None:
    op.create_table(
        "members",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_table(
        "member_invitations",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("secret_hash", sa.String(64), nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("made_by", sa.String(16)),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_index("member_invitations_by_secret", "member_invitations", ["secret_hash"], unique=True)


def _classrooms() -> None:
    op.create_table(
        "classrooms",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("code", sa.String(9), nullable=False),
        sa.Column("pairing_code", sa.String(9)),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_index("classrooms_by_code", "classrooms", ["code"])
    op.create_index("classrooms_by_pairing_code", "classrooms", ["pairing_code"])
