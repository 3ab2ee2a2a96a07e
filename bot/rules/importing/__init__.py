"""Puts what a file or the generator gave into a game: a whole level, or the rows of a key."""
