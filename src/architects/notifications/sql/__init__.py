"""The stored subscriptions and outbox."""
