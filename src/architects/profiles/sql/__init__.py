"""The SQL of a player's profile."""
