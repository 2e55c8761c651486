"""The SQL of classrooms."""
