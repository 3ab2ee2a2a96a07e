"""Tells a file's format from its content, and reads it."""

import json
import re
from collections.abc import Sequence

import charset_normalizer
import msgspec

from bot.keys import donjon, layout, sheet, watabou
from bot.keys.key import Key, require_size
from bot.rules.doors import Door
from bot.rules.refusal import Refusal

# A door key may begin with a bracket too, in a title such as "[Level 1]".
_JSON = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"]|\d+\s*,|$))')
_FENCED = re.compile(r"```\w*[\r\n](.*)```", re.DOTALL)  # copied from a chat message
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_NOT_TEXT = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "file_is_workbook",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"%PDF", b"<svg"): "file_is_image",
    (b"\x1f\x8b",): "file_is_game",
}


def read(data: bytes, existing: Sequence[Door] = ()) -> Key:
    """`existing` are the game's doors, whose names a generated map must not take."""
    require_size(len(data))
    for signatures, reason in _NOT_TEXT.items():
        if data.startswith(signatures):
            raise Refusal(reason)
    # The threshold stops a short key full of symbols from being taken for noise.
    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None:
        raise Refusal("file_not_text")
    return read_text(str(decoded), existing)


def read_text(text: str, existing: Sequence[Door] = ()) -> Key:
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[1]
    if not text.strip():
        raise Refusal("file_empty")
    if not _JSON.match(text):
        return sheet.read(text)
    try:
        found = json.loads(text)
    except RecursionError:
        raise Refusal("json_too_deep") from None
    except ValueError as error:
        raise Refusal("json_broken", detail=str(error)) from None
    try:
        return layout.key_of(_plan(found), existing)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("map_broken", detail=str(error)) from None


def _plan(found: object) -> layout.Plan:
    known = set(found) if isinstance(found, dict) else set()
    if {"cells", "rooms"} <= known:
        return donjon.plan(msgspec.convert(found, donjon.Export, strict=False))
    if {"rects", "doors"} <= known:
        return watabou.plan(msgspec.convert(found, watabou.Export, strict=False))
    raise Refusal("file_is_game" if {"format", "game"} <= known else "json_unknown")
