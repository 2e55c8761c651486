"""Game records: reading files, checking events against the rules, and writing events. Internal."""
