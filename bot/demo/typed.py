"""Slash commands typed as in Discord, read against the bot's own command tree."""

import re
from typing import Any

from discord import app_commands

Command = app_commands.Command[Any, ..., Any]


class Mistyped(Exception):
    pass


def commands_of(tree: app_commands.CommandTree[Any]) -> dict[str, Command]:
    leaves = (each for each in tree.walk_commands() if isinstance(each, app_commands.Command))
    return {each.qualified_name: each for each in leaves}


def usage(command: Command) -> str:
    options = (each.name if each.required else f"[{each.name}]" for each in command.parameters)
    return " ".join([f"/{command.qualified_name}", *options])


def split_options(text: str, names: list[str]) -> tuple[str, dict[str, str]]:
    """What comes before the first `name:`, and each value, which runs up to the next name."""
    parts = re.split(rf"(?:^|\s)({'|'.join(names) or '(?!)'}):", text)
    values = (re.sub(r'^"(.*)"$', r"\1", each.strip()) for each in parts[2::2])
    return parts[0].strip(), dict(zip(parts[1::2], values, strict=True))


def find(line: str, known: dict[str, Command]) -> tuple[Command, str]:
    """The command that the line starts with, and the rest of the line."""
    words = line.strip().removeprefix("/").split()
    length = next((n for n in (3, 2, 1) if " ".join(words[:n]).lower() in known), 0)
    if not length:
        near = [f"/{name}" for name in known if words and name.startswith(words[0].lower())]
        raise Mistyped(f"No such command. Try {', '.join(near) or '/help'}.")
    return known[" ".join(words[:length]).lower()], " ".join(words[length:])


def parse(line: str, known: dict[str, Command]) -> tuple[Command, dict[str, str]]:
    command, rest = find(line, known)
    names = [each.name for each in command.parameters]
    loose, options = split_options(rest, names)
    if loose:
        # As in Discord, text straight after the command fills its first empty option.
        empty = [name for name in names if name not in options]
        if not empty or re.match(r"\w+:", loose):
            raise Mistyped(f"I cannot place “{loose}”. Usage: {usage(command)}")
        options[empty[0]] = loose
    for each in command.parameters:
        if each.required and each.name not in options:
            raise Mistyped(f"{each.name} is missing. Usage: {usage(command)}")
    return command, options
