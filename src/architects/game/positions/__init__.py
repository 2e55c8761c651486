"""Positions: a game at one moment, its checks, and its text. Internal."""
