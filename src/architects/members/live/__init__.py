"""What runs in a private site's server."""
