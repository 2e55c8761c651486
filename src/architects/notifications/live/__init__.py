"""The service that fills the outbox, and the dispatcher that empties it."""
