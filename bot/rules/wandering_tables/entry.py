"""One entry: a monster with its number appearing, or an event."""

import re

from bot.rules import limits
from bot.rules.dice_notation import labels, notation
from bot.rules.model.game import Monster
from bot.rules.refusal import Refusal
from bot.rules.text import key, required, shortened

EVENT = "event"  # in place of a number appearing

_FLAGS = re.ASCII | re.IGNORECASE
_NOTHING = re.compile(r"(?:none|nothing(?: happens)?|no (?:encounters?|monsters?)|n/a|[-–—]+)\.?")
_COUNTED = re.compile(r"(?!\d+(?:st|nd|rd|th)\b|\d+-[a-z]{3})(?:[+-]?\(*\d|\(*d[\d%])", _FLAGS)
_NUMBER = r"(?:x ?|× ?)?(d?[\d%][\dd%x×*/+–— -]{0,30})"
_AFTER = re.compile(
    rf" ?[(\[] ?{_NUMBER}[)\]]"
    rf"|(?:[,:]| [-–—]| (?=[x×] ?\d|\d*d\d|\d+[-–]\d)) ?{_NUMBER}$"
    r"|(?<=\()(\d*d\d+(?:[+-]\d+)?), ",
    _FLAGS,
)
_FULL_STOP = re.compile(r"\.[\"”’')]?$")


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(key(text)))


def event(text: str) -> Monster:
    """One that is too long for a name is kept whole in its note."""
    text = required("an entry", text, limits.LONG_TEXT)
    name = shortened(text, limits.SHORT_TEXT)
    return Monster("1", name, "" if name == text else text, event=True)


def number_appearing(text: str) -> str:
    expression, rest = notation.split(limits.no_longer("a number", text, limits.SHORT_TEXT))
    if rest or expression.repeats > 1:
        raise Refusal("table_number", text=text)
    return str(expression)


def read(text: str) -> Monster:
    if is_nothing(text):
        return event(text)
    if _COUNTED.match(text):
        try:
            return _number_first(text)
        except Refusal as refusal:
            # "10' of the floor gives way." has no number appearing.
            if refusal.reason != "dice_unreadable" or not re.match(r"\d+[^\w .].*\.$", text):
                raise
    if found := _AFTER.search(text):
        name = (text[: found.start()] + text[found.end() :]).strip().removesuffix(".")
        number = number_appearing((found[1] or found[2] or found[3]).strip())
        return Monster(number, required("an entry", name, limits.SHORT_TEXT))
    if _FULL_STOP.search(text):
        return event(text)
    return Monster("1", required("an entry", text, limits.SHORT_TEXT))


def _number_first(text: str) -> Monster:
    typed = limits.no_longer("an entry", text, 2 * limits.SHORT_TEXT)
    expression, rest = notation.split(re.sub(r"^(\S+?) ?[x×] (?!\d)", r"\1 ", typed))
    if expression.repeats > 1:
        raise Refusal("table_number", text=text)
    # Only the first words can be a rule for the dice: "2d4 orcs with 1d3 wolves" is one entry.
    labels.label(" ".join(rest.split()[:2]))
    name = required(f"the monster after {expression}", rest.removeprefix("#"), limits.SHORT_TEXT)
    return Monster(str(expression), name)
