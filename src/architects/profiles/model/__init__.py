"""Pure functions that work a profile's figures out from its stored facts."""
