"""A table as it is stored, and the pure changes to it. No database, sockets or timers. Internal."""
