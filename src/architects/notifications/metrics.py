"""The notifications' Prometheus metrics."""

from prometheus_client import Counter, Gauge, Histogram

from architects.server.metrics import SECONDS

NOTIFICATIONS = Counter(
    "architects_notifications", "Attempts to send a notification", ["service", "kind", "outcome"]
)
SEND_SECONDS = Histogram(
    "architects_notification_seconds",
    "Time for a push service or chat to answer",
    ["service"],
    buckets=SECONDS,
)
OVERDUE_SECONDS = Gauge("architects_outbox_overdue_seconds", "How long the oldest notification has been due")
