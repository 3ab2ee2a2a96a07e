"""The commands that anyone at the table may use."""
