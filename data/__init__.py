"""The SQLite store and the bundled tables. It keeps rows and knows nothing of the game."""
