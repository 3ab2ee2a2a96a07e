"""Doorwarden, a Discord dice-bot for old-school dungeon doors."""
