"""Doors, names and levels that nobody prepared."""
