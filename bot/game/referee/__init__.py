"""The commands with which a referee prepares and runs a game."""
