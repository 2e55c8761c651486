"""Classrooms: one showing of the talk, shared by a TV, a teacher's phone and learners' phones. Internal."""
