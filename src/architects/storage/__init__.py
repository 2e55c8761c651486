"""Tables and games in SQLite or PostgreSQL. Internal."""
