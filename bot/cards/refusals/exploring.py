"""Refusals about exits, keys and levers."""

WORDING: dict[str, str] = {}
