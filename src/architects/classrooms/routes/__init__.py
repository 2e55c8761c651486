"""The routes of classrooms."""
