"""Generates a level from the bundled tables."""

import tomllib
from collections.abc import Collection
from functools import cache
from typing import Any

import msgspec

from bot.game.core.request import house
from bot.rules.generate.levels import assembling
from bot.rules.generate.levels.assembling import LevelSize as LevelSize
from bot.rules.generate.levels.tables import Common, Tables, Theme
from bot.rules.model.game import Monster
from bot.rules.model.level import Level
from data import bundled

# A seed picks its themes by their places here, so a change gives every seed other levels.
THEMES = ("abbey", "barracks", "catacombs", "college", "mine", "palace")


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(bundled.table(f"levels/{name}.toml").decode())


def _theme(name: str) -> Theme:
    found = _read(name)
    tiers = [
        [Monster(*each.split(" ", 1)) for each in tier.split("; ")] for tier in found["dwellers"]
    ]
    return msgspec.convert(found | {"dwellers": msgspec.to_builtins(tiers)}, Theme)


@cache
def _tables() -> Tables:
    common = msgspec.convert(_read("common"), Common)
    return Tables(tuple(map(_theme, THEMES)), common, house().levels)


def generate(size: LevelSize, number: int, seed: int, taken: Collection[str] = ()) -> Level:
    """Level `number` of the dungeon that `seed` stands for. Call it off the event loop.

    `taken` are the game's names of areas and doors. They change nothing but names.
    """
    return assembling.generate(size, number, seed, _tables(), taken)
