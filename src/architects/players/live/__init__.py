"""What runs in a server: the service that the routes and the other features call."""
