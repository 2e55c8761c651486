"""Positions: a table at one moment, its checks, and its text. Internal."""
