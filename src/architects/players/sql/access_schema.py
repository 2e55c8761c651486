"""The SQL table of players' access tokens. A change needs a file in server/database/migrations/versions."""

from sqlalchemy import Column, Index, String
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

# Tokens of one table or club that stand for a device's player, for as long as that device is signed in.
access_tokens = SqlTable(
    "access_tokens",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("device_id", String(16), nullable=False),
    Index("access_tokens_by_device", "device_id"),
)
