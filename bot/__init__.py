"""Doorwarden, a Discord dice-bot for old-school dungeon doors."""

from bot import old_names

old_names.install()
