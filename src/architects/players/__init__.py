"""Who is playing: players, their keys and their devices. Internal."""
