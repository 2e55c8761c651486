"""The routes of a private site: accepting an invitation, and the owner's page."""
