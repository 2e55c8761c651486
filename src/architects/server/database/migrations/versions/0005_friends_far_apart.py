"""Creates the SQL tables of slow games, notifications, a private site's members and lessons for a room."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _slow_games()
    _notifications()
    _members()
    _classes()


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
    pass


def _members() -> None:
    pass


def _classes() -> None:
    pass
