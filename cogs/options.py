"""The options that several commands share."""

from typing import get_args

import discord

from bot.game import suggest
from bot.game.suggest import Suggest
from bot.rules import limits
from bot.rules.axes import Weapon
from cogs.slash import Option


def text(name: str, description: str, limit: int, completes: Suggest | None = None) -> Option:
    return Option(name, description, str, (1, limit), suggest=completes)


def number(name: str, description: str, low: int, high: int) -> Option:
    return Option(name, description, int, (low, high))


def flag(name: str, description: str) -> Option:
    return Option(name, description, bool)


def choice(name: str, description: str, choices: tuple[str, ...]) -> Option:
    return Option(name, description, choices=choices)


def file(description: str) -> Option:
    return Option("file", description, discord.Attachment)


def person(name: str, description: str) -> Option:
    return Option(name, description, discord.User)


DOOR = text("door", "Which door; by default the last one posted", limits.NAME, suggest.known_doors)
ANY_DOOR = text("door", "Which door", limits.NAME, suggest.all_doors)
CHARACTER = text(
    "character", "Who acts; by default your active figure", limits.FIGURE_NAME, suggest.own_figures
)
HELPERS = text("helpers", "Others who join in, with commas between", 2100, suggest.helpers)
TIMES = number("times", "Keep trying, up to this many times", 1, limits.MAX_TIMES)
WEAPON = choice("weapon", "Which axe; by default a plain one", get_args(Weapon))
TOOL = flag("tool", "Use a crowbar or the like")
TURNS = number("turns", "How many turns", 1, limits.MAX_TURNS)
LEVEL = number("level", "The dungeon level", 1, limits.MAX_LEVEL)
PAGE = number("page", "Which page", 1, 100_000)
COUNT = number("count", "How many entries; 10 by default", 1, 5000)
CONFIRM = flag("confirm", "Go ahead without asking")
