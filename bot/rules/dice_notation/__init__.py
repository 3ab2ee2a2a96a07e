"""Dice as people type them: reading a roll, and throwing it."""
