"""A private site: who is invited to it, and what everybody else may still do. Internal."""
