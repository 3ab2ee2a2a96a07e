"""Refusals about pauses, proposals, joining, light and timers."""

WORDING: dict[str, str] = {}
