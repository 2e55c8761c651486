"""A classroom, the changes to it, and what each device sees of it. No input or output."""
