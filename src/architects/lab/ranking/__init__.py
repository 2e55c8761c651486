"""Ranks bots: `round_robin.py` plays every pair on the same deals, and `elo.py` rates them. Internal."""
