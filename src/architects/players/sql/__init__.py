"""The SQL of players and their devices."""
