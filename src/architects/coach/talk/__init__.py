"""The talk that teaches the game to a room: slides whose examples the real engine plays. Internal."""
