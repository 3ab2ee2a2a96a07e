"""Declared fields on a card, so that a new one is shown without a line being written for it."""

from collections.abc import Collection

from msgspec import Struct

from bot.rules.model.declared import declared


def given(thing: Struct, without: Collection[str] = ()) -> dict[str, str]:
    """The label and value of each field that is not at its default."""
    shown = {}
    for name, field in declared(type(thing)).items():
        value = getattr(thing, name)
        if name not in without and value != field.default:
            label = name.replace("_", " ").capitalize().replace("Dc ", "DC ")
            shown[field.about.label or label] = "yes" if value is True else str(value)
    return shown
