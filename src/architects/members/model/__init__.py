"""The roles of a private site, and which routes each may use."""
