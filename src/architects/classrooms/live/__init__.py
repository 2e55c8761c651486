"""What runs in a server for classrooms."""
