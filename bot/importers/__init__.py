"""Reads the files that referees bring: door keys, area keys and generators' maps."""
