"""Discord messages, drawn in a terminal."""

import re
import shutil
import sys
import textwrap
from collections.abc import Mapping

import discord

_MARKUP = re.compile(r"\\(.)|\[([^\]]+)\]\([^)]+\)|<[@#](\d+)>|~~(.+?)~~|\*\*|`|\u200b")


def labels(message: discord.Message) -> list[str]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    buttons = (each for row in rows for each in row.children if isinstance(each, discord.Button))
    return [each.label or "" for each in buttons]


def _readable(text: str, names: Mapping[int, str]) -> str:
    def unmarked(found: re.Match[str]) -> str:
        if found[4]:
            return f"({_readable(found[4], names)})"
        return names.get(int(found[3]), "?") if found[3] else found[1] or found[2] or ""

    return _MARKUP.sub(unmarked, text)


def draw(message: discord.Message, where: str, names: Mapping[int, str]) -> None:
    for embed in message.embeds:
        lines = [
            *filter(None, [embed.title]),
            *(embed.description or "").splitlines(),
            *(f"📎 {each.filename} ({each.size:,} bytes)" for each in message.attachments),
            *filter(None, [embed.footer.text]),
            *filter(None, [" ".join(f"[{label}]" for label in labels(message))]),
        ]
        edge = "│"
        if sys.stdout.isatty() and embed.colour:
            edge = "\x1b[38;2;{};{};{}m▌\x1b[0m".format(*embed.colour.to_rgb())
        width = max(40, shutil.get_terminal_size((100, 24)).columns - 4)
        print(f"  {where}")
        for line in lines:
            for part in textwrap.wrap(_readable(line, names), width) or [""]:
                print(f"  {edge} {part}")
