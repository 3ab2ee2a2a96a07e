"""Traps, locks and the search of walls: unseen rolls, of which a figure has only so many."""
