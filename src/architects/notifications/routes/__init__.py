"""The routes by which a device asks for notifications."""
