"""What a change to a table is worth a notification, its words, and where one may be sent."""
