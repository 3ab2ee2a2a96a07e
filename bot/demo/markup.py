"""The Markdown that the bot writes, as runs of plain text with a style each."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct

Style = Literal["plain", "bold", "code", "struck", "mention", "link"]

_MARKUP = re.compile(
    r"\\(?P<plain>.)"
    r"|`(?P<code>[^`]+)`"
    r"|\*\*(?P<bold>(?:\\.|[^\\])+?)\*\*"
    r"|~~(?P<struck>(?:\\.|[^\\])+?)~~"
    r"|<[@#](?P<mention>\d+)>"
    r"|\[(?P<link>[^\]]+)\]\([^)]*/(?P<target>\d+)\)"
)


class Run(Struct, frozen=True):
    style: Style
    text: str
    channel: str = ""  # that it leads to


def runs(text: str, names: Mapping[int, str]) -> list[Run]:
    """`names` has each user as `@name`, and each channel as `#name`."""
    return [each for each in _runs(text.replace("\u200b", ""), names) if each.text]


def _runs(text: str, names: Mapping[int, str]) -> Iterator[Run]:
    done = 0
    for found in _MARKUP.finditer(text):
        yield Run("plain", text[done : found.start()])
        yield _marked(found, names)
        done = found.end()
    yield Run("plain", text[done:])


def _marked(found: re.Match[str], names: Mapping[int, str]) -> Run:
    if target := found["mention"] or found["target"]:
        name = names.get(int(target), "?")
        channel = name[1:] if name.startswith("#") else ""
        return Run("link" if found["link"] else "mention", found["link"] or name, channel)
    if found["code"]:
        return Run("code", found["code"])
    if inside := found["bold"] or found["struck"]:
        return Run("bold" if found["bold"] else "struck", re.sub(r"\\(.)", r"\1", inside))
    return Run("plain", found["plain"])
