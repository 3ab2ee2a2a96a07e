"""A door key's headings and cells, as people really write them."""

import re
from decimal import Decimal
from typing import Any

from bot.rules import fields, limits
from bot.rules.refusal import Refusal
from bot.rules.text import key, tidy

_HEADINGS = {
    "name": "door doorname doors",
    "kind": "type doortype doorkind",
    "material": "madeof materials",
    "strength": "str doorstrength",
    "state": "status condition",
    "lock": "lockside",
    "knob": "handle knobside",
    "hinges": "hinge hingeside",
    "counterbalanced": "counterbalance counterweight counterweighted",
    "secret": "secretdoor",
    "magic": "spell",
    "magic_level": "casterlevel spelllevel magiclvl",
    "bracers": "bracer bracedby",
    "area": "room location from",
    "beyond": "to leadsto",
    "wall": "direction",
    "sound": "sounds noise listen",
    "trap": "traps",
    "note": "notes comment comments description",
    "visible": "revealed known",
}
_SYNONYMS = {
    "kind": {"normal": "hinged", "door": "hinged", "slide": "sliding", "slides": "sliding"},
    "material": {"wooden": "wood", "oak": "wood", "timber": "wood", "metal": "iron"},
    "size": {"medium": "normal", "standard": "normal", "double": "large", "big": "large"},
    "state": {"shut": "closed", "unlocked": "closed", "jammed": "stuck", "broken": "destroyed"},
    "lock": {"no": "none"},
    "knob": {"no": "none"},
    "magic": {"no": "none", "wizardlocked": "wizard-lock"},
    "wall": {"n": "north", "s": "south", "e": "east", "w": "west"},
}
_YES = ("yes", "y", "x", "true", "1", "✓", "✔")
_NO = ("no", "n", "false", "0", "none")
_NUMBER = re.compile(r"'?([+-]?\d{1,9}(?:[.,]\d{0,20})?(?:[eE][+-]?\d{1,2})?)")
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {ord("−"): ord("-")}
# What a spreadsheet would take for a formula or turn into another number. It travels behind an
# apostrophe, as does text that only looks like such an escape.
_NEEDS_GUARD = re.compile(r"'*(?:[=+\-@]|[0-9]+\.0+$)")


def _narrowed(text: str) -> str:
    """Full-width letters, digits and punctuation as ordinary ones."""
    return text if text.isascii() else text.translate(_NARROW)


def whole_number(text: str) -> int | None:
    """From `16`, `16.0`, `16,00`, `1.6E+01` or full-width digits."""
    found = _NUMBER.fullmatch(_narrowed(text))
    if not found:
        return None
    number = Decimal(found[1].replace(",", "."))
    return int(number) if number == int(number) else None


def squashed(text: str) -> str:
    return re.sub(r"[\W_]+", "", _narrowed(key(text)))


OWN_NAMES = {squashed(field): field for field in fields.FIELDS}
FIELD_OF = {word: field for field, words in _HEADINGS.items() for word in words.split()} | OWN_NAMES
# Headings that a table of monsters, treasure or rooms would not have.
TELLING = frozenset(
    {"door", "doorname", "doortype", "doorstrength", "secretdoor", "material", "state", "lock"}
    | {"knob", "hinges", "counterbalanced", "bracers", "beyond", "from", "to", "leadsto", "wall"}
)
_VALUES = {
    field: _SYNONYMS.get(field, {}) | {squashed(choice): choice for choice in choices}
    for field, choices in fields.CHOICES.items()
}


def parse(field: str, cell: str) -> Any:
    """The cell's value, or None for a blank."""
    text = tidy(cell)
    if not text or (field != "name" and text in ("-", "–", "—")):
        return None
    if field not in fields.LENGTHS and field != "name":
        limits.no_longer(field, text, limits.SHORT_TEXT)
    if field in _VALUES:
        choice = _VALUES[field].get(text) or _VALUES[field].get(squashed(text))
        if choice is None:
            raise Refusal("not_a_choice", field=field, value=text, allowed=fields.CHOICES[field])
        return choice
    if field in fields.FLAGS:
        number = whole_number(text)
        word = _narrowed(key(text)) if number is None else str(number)
        if word not in (*_YES, *_NO, field):
            raise Refusal("not_a_choice", field=field, value=text, allowed=("yes", "no"))
        return word not in _NO
    if field in fields.RANGES:
        number = whole_number(text)
        if number is None:
            low, high = fields.RANGES[field]
            raise Refusal("out_of_range", field=field, value=text, low=low, high=high)
        return fields.checked(field, number)
    if field == "bracers":
        number = whole_number(text) if "," not in text or "e" in text.lower() else None
        return fields.checked(field, _narrowed(text) if number is None else str(number))
    if text.startswith("'") and _NEEDS_GUARD.match(text):
        text = text[1:]
    elif field in ("name", "area", "beyond") and re.fullmatch(r"[0-9]+\.0+", text):
        text = text.partition(".")[0]
    return fields.checked(field, text)


def written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    text = str(value)
    return f"'{text}" if _NEEDS_GUARD.match(text) else text
