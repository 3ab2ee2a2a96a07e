"""Len Lakofka's "Dungeon Doors"."""
