"""Brings a stored value that is past its limits back within them."""

import re
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from bot.rules.limits import SHORT_TEXT
from bot.rules.model.game import Monster

T = TypeVar("T")
MOST_COUNTED = 10**8  # a tenth of what a counter may hold, so that it has room to grow
_IMPLIED_ONES = re.compile(r"(?<!\d)1(?=d)|(?<=k[hl])1(?!\d)")


def repaired(stored: str | bytes | msgspec.Raw, kind: type[T]) -> T:
    """Raises msgspec's DecodeError if more is wrong with it than a size."""
    return msgspec.convert(_fitted(msgspec.json.decode(stored), inspect.type_info(kind)), kind)


def _as_typed(dice: str) -> str:
    """Dice written out in full can be longer than what was typed. This means the same."""
    return re.sub(r"d100(?!\d)", "d%", _IMPLIED_ONES.sub("", dice))


def _fitted(value: Any, kind: inspect.Type) -> Any:
    match kind, value:
        case inspect.StructType(cls=cls, fields=fields), dict():
            if cls is Monster and isinstance(dice := value.get("number"), str):
                value = value | {"number": _as_typed(dice) if len(dice) > SHORT_TEXT else dice}
            known = (each for each in fields if each.name in value)
            return value | {each.name: _fitted(value[each.name], each.type) for each in known}
        case inspect.VarTupleType(item_type=item, max_length=most), list():
            return [_fitted(each, item) for each in value[:most]]
        case inspect.StrType(max_length=most), str():
            return value[:most]
        case inspect.IntType(le=int(most)), int() if value > most:
            return min(most, MOST_COUNTED)
    return value
