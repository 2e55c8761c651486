"""What runs only in the pocket edition: the application inside a browser's worker. Internal."""
