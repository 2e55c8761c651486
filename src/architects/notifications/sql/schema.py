"""The SQL tables of notifications. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

# One row: the server's VAPID key. Every subscription is bound to it, so it never changes.
push_keys = SqlTable(
    "push_keys",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("private_key", Text, nullable=False),
    Column("public_key", Text, nullable=False),
)

# Players who share a browser have a device each, and so a row each with the same endpoint.
push_subscriptions = SqlTable(
    "push_subscriptions",
    metadata,
    Column("device_id", String(16), primary_key=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("is_failing", Boolean, nullable=False),  # The push service did not take the last message.
    Column("not_before", Double, nullable=False),  # Until when the push service has asked to be left alone.
    Index("push_subscriptions_by_auth", "auth"),
)

# What is still to be sent. A newer notification with the same target and tag replaces the row.
outbox = SqlTable(
    "outbox",
    metadata,
    Column("target", String(16), primary_key=True),  # A device's id, or "chat".
    Column("tag", String(40), primary_key=True),
    Column("id", String(16), nullable=False),
    Column("service", Text, nullable=False),  # A push service, or "chat". Each is a queue of its own.
    Column("kind", Text, nullable=False),
    Column("table_id", String(16), nullable=False),
    Column("moment", Text, nullable=False),
    Column("holder", String(64), nullable=False),
    Column("due_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("leased_until", Double, nullable=False),  # A process is sending it, unless that process has died.
    Index("outbox_by_service", "service", "due_at"),
)
