"""Trains the value network by self-play. Internal."""
