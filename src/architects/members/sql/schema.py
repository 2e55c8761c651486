"""The SQL tables of a private site. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Column, Double, Index, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

members = SqlTable(
    "members",
    metadata,
    Column("player_id", String(16), primary_key=True),
    Column("role", Text, nullable=False),
    Column("note", Text, nullable=False),  # Whom the owner meant their invitation for.
    Column("since", Double, nullable=False),
)

# Invitations to the site that are not used yet.
member_invitations = SqlTable(
    "member_invitations",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("secret_hash", String(64), nullable=False),
    Column("role", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("made_by", String(16)),  # An owner. Null if it comes from the command line.
    Column("expires_at", Double, nullable=False),
    Index("member_invitations_by_secret", "secret_hash", unique=True),
)
