"""Puzzles: slips whose answers rollouts confirm, from self-play and from a player's own games."""
