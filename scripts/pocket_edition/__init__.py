"""Builds the pocket edition: the whole game as static files, which runs in a browser with no server."""
