"""The typed Python face of the rules. Internal, but for the names that `architects` exports."""
