"""`Game`, `Move`, `View` and records. Internal, but for what `architects` exports."""
