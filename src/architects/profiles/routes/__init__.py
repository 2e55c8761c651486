"""The routes of a player's profile."""
