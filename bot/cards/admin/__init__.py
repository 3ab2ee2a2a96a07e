"""Cards about a game itself: its start, settings, imports and deletion."""
