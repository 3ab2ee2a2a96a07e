"""A table's lines, which every refusal names."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.rules import limits
from bot.rules.refusal import Refusal
from bot.rules.text import shortened, tidy

MAX_LINES = 1000
MAX_LINE = 4000

_DECORATION = re.compile(r"```\w*|[|:+=_*,;\s-]*")
_EMPHASIS = re.compile(r"(?<![\\\w)])(\*{1,3}|_{1,2}|`)([^\s*_`][^*_`]*)(?<![\s\\])\1")
_LINK = re.compile(r"(?<!\\)\[([^\[\]]+)\]\((?:https?:|[#/.])[^()\s]*\)")


class Line(NamedTuple):
    number: int
    text: str
    unit: str = "Line"

    @contextmanager
    def named(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            refusal.facts["table_place"] = f"{self.unit} {self.number}"
            refusal.facts["table_text"] = shortened(tidy(self.text), 40)
            raise


def of(text: str) -> list[Line]:
    """Without blank lines, rules and code fences."""
    split = text.strip("\ufeff").rstrip().replace("\r\n", "\n").replace("\r", "\n")
    limits.within("the number of lines", split.count("\n") + 1, 1, MAX_LINES)
    lines = [Line(number, each) for number, each in enumerate(split.split("\n"), 1)]
    for line in lines:
        with line.named():
            limits.no_longer("a line", line.text, MAX_LINE)
    return [line for line in lines if not _DECORATION.fullmatch(tidy(line.text))]


def unformatted(text: str) -> str:
    """What Markdown would show."""
    shown = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", tidy(text)))
    return re.sub(r"\\([^\w\s]|_)", r"\1", shown)


def escaped(text: str) -> str:
    return re.sub(r"[\\|*_`\[]", r"\\\g<0>", text)
