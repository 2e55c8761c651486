"""The SQL of members and their invitations."""
