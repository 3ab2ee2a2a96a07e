"""The buttons, menus and pictures of a Discord message."""

import discord


def rows(message: discord.Message) -> list[list[discord.Component]]:
    return [list(row.children) for row in message.components if isinstance(row, discord.ActionRow)]


def buttons(message: discord.Message) -> list[discord.Button]:
    return [each for row in rows(message) for each in row if isinstance(each, discord.Button)]


def menus(message: discord.Message) -> list[discord.SelectMenu]:
    return [each for row in rows(message) for each in row if isinstance(each, discord.SelectMenu)]


def is_picture(attachment: discord.Attachment) -> bool:
    return attachment.content_type == "image/png"
