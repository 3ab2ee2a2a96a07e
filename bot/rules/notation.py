"""Dice as people type them. It takes the obvious meaning or refuses; it never guesses."""

import re
from typing import NamedTuple

from msgspec import Struct

from bot.rules.dice import Dice
from bot.rules.limits import SHORT_TEXT, no_longer, within
from bot.rules.refusal import Refusal
from bot.rules.text import tidy

MAX_DICE = 100
MAX_SIDES = 1000
MAX_TERMS = 20
MAX_CONSTANT = 1_000_000
USUAL_SIDES = (3, 4, 6, 8, 10, 12, 20, 100)

_FLAGS = re.ASCII | re.IGNORECASE
_TERM = re.compile(r" ?([+-]?) ?(?:(\d*)d(\d+|%)(?:(k[hl])(\d*))?|(\d+))(?=$|[ +#-])", _FLAGS)
_RANGE = re.compile(r"(\d+) ?- ?(\d+)(?=$|[ #])(?! ?[+-])", _FLAGS)
# A label that may have been meant as more dice: "x2", "kh3", "advantage", "attack +5".
_MORE_DICE = re.compile(
    r"^(?:[a-z]{1,2} ?\d+|[dx]|k[hl]?|d[hl]|plus|minus|times|keep (?:high|low|best|\d)\w*"
    r"|drop|re-?roll|explod\w+)\b|\b(?:adv|dis|disadv|(?:dis)?advantage)\b"
    r"|\b\d*d[\d%]|(?:[+*/]|(?<!\w)-) ?\d",
    _FLAGS,
)
_MINUS_SIGNS = str.maketrans("−–—", "---")


class Term(Struct, frozen=True):
    """`count` dice, or with no sides the plain number `count`."""

    sign: int
    count: int
    sides: int = 0
    keep: str = ""
    kept: int = 0

    def __str__(self) -> str:
        if not self.sides:
            return str(self.count)
        return f"{self.count}d{self.sides}" + (f"{self.keep}{self.kept}" if self.keep else "")


class Expression(NamedTuple):
    terms: tuple[Term, ...]
    label: str = ""

    def __str__(self) -> str:
        signed = "".join(f"{'+' if term.sign > 0 else '-'}{term}" for term in self.terms)
        return signed.removeprefix("+")


class Thrown(NamedTuple):
    term: Term
    faces: tuple[int, ...]
    dropped: frozenset[int]
    value: int


def parse(typed: str) -> Expression:
    original = tidy(no_longer("dice", typed, SHORT_TEXT))
    text = original.translate(_MINUS_SIGNS)
    terms: list[Term] = []
    at = 0
    if span := _RANGE.match(text):
        terms, at = _range(int(span[1]), int(span[2])), span.end()
    else:
        while (found := _TERM.match(text, at)) and (found[1] or not terms):
            terms.append(_term(found))
            at = found.end()
    if not terms:
        raise Refusal("dice_unreadable", text=original)
    within("the number of terms", len(terms), 1, MAX_TERMS)
    within("the number of dice", sum(term.count for term in terms if term.sides), 0, MAX_DICE)
    return Expression(tuple(terms), _label(original[at:].strip()))


def _term(found: re.Match[str]) -> Term:
    sign, count, sides, keep, kept, constant = found.groups()
    signum = -1 if sign == "-" else 1
    if constant:
        return Term(signum, within("a number", int(constant), 0, MAX_CONSTANT))
    dice = within("the number of dice", int(count or 1), 1, MAX_DICE)
    faces = within("a die's sides", 100 if sides == "%" else int(sides), 1, MAX_SIDES)
    if not keep:
        return Term(signum, dice, faces)
    return Term(signum, dice, faces, keep.lower(), within("the dice kept", int(kept or 1), 1, dice))


def _range(low: int, high: int) -> list[Term]:
    """Old-school ranges: 2-12 is 2d6, and 2-7 is 1d6+1."""
    if low < high <= MAX_CONSTANT:
        if low == 1:
            return [Term(1, 1, within("a die's sides", high, 1, MAX_SIDES))]
        if low and high % low == 0 and high // low in USUAL_SIDES:
            return [Term(1, low, high // low)]
        for count in range(1, min(max(low, 1), MAX_DICE) + 1):
            steps, spare = divmod(high - low, count)
            if not spare and steps + 1 in USUAL_SIDES:
                return [Term(1, count, steps + 1), Term(1 if low else -1, abs(low - count))]
    raise Refusal("dice_range", low=low, high=high)


def _label(rest: str) -> str:
    if rest.startswith("#"):
        return rest[1:].strip()
    if rest and (not rest[0].isalpha() or _MORE_DICE.search(rest.translate(_MINUS_SIGNS))):
        raise Refusal("dice_label", text=rest)
    return rest


def throw(expression: Expression, dice: Dice, label: str) -> list[Thrown]:
    thrown = []
    for term in expression.terms:
        if not term.sides:
            thrown.append(Thrown(term, (), frozenset(), term.sign * term.count))
            continue
        faces = tuple(dice.sum(1, term.sides, label) for _ in range(term.count))
        ranked = sorted(range(term.count), key=faces.__getitem__, reverse=term.keep == "kh")
        kept = term.kept or term.count
        value = sum(faces[index] for index in ranked[:kept])
        thrown.append(Thrown(term, faces, frozenset(ranked[kept:]), term.sign * value))
    return thrown


def total(thrown: list[Thrown]) -> int:
    return sum(each.value for each in thrown)
