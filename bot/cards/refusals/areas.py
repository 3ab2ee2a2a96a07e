"""Refusals about the referee's areas and passages."""

WORDING: dict[str, str] = {}
