"""Notifications of turns, reminders, invitations and results. `hosting/notifications/` sends them."""
