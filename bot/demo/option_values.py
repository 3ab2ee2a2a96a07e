"""The text typed for an option, as the value that Discord would send."""

from collections.abc import Callable, Mapping

from discord import AppCommandOptionType as Kind
from discord.app_commands import Parameter

from bot.demo.typed import Command, Mistyped
from data import bundled

LEVEL = "salt-cellars.json"
SAMPLE = "salt-cellars.csv"
BUNDLED = {LEVEL: LEVEL, SAMPLE: "sample.csv"}  # what is typed, and the table that it names
_FLAGS = {"true": True, "false": False}
_SYNONYMS = {"yes": "true", "no": "false"}

Upload = tuple[str, bytes]  # a file's name and contents
Attach = Callable[[str], Upload]  # from the text typed for a file


def bundled_file(name: str) -> Upload | None:
    return (name, bundled.table(BUNDLED[name])) if name in BUNDLED else None


class OptionValues:
    def __init__(self, users: Mapping[str, object], channels: Mapping[str, object]) -> None:
        self._sets = {Kind.boolean: _FLAGS, Kind.user: users, Kind.channel: channels}

    def among(self, parameter: Parameter) -> Mapping[str, object]:
        """Empty unless it takes one of a closed set."""
        choices = {str(each.value).lower(): each.value for each in parameter.choices}
        return self._sets.get(parameter.type, choices)

    def read(self, command: Command, texts: Mapping[str, str], attach: Attach) -> dict[str, object]:
        given = (each for each in command.parameters if each.name in texts)
        return {each.name: self._value(each, texts[each.name], attach) for each in given}

    def _value(self, parameter: Parameter, text: str, attach: Attach) -> object:
        if parameter.type is Kind.attachment:
            return attach(text)
        if among := self.among(parameter):
            name = text.lower().lstrip("@#")
            name = name if name in among else _SYNONYMS.get(name, name)
            if name not in among:
                raise Mistyped(f"{parameter.name} takes one of: {', '.join(among)}.")
            return among[name]
        if parameter.type is Kind.integer:
            if not text.removeprefix("-").isdecimal() or len(text) > 15:
                raise Mistyped(f"{parameter.name} takes a whole number.")
            return int(text)
        return text
