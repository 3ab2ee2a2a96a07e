"""What a spell adds to a door, and Knock against it."""

from collections.abc import Sequence

from bot.rules.dice import Dice
from bot.rules.model import doors
from bot.rules.model.doors import Door
from bot.rules.model.events import Effort
from bot.rules.model.figures import Figure

BONUS_DICE = {"hold-portal": (2, 6), "wizard-lock": (3, 8)}  # [L]
KNOCK_BASE = 12  # [H]
KNOCK_SHORT = {1: 50, 2: 19, 3: 10, 4: 5}  # [L] points short: percent to open
SHATTERS = {"wizard-lock": 50, "hold-portal": 75}  # [L]


def knock_power(level: int, dice: Dice) -> Effort:
    return Effort(KNOCK_BASE, 0, level, 3, 8, dice.sum(3, 8, "knock"))


def knock_needs(door: Door, crew: Sequence[Figure] = ()) -> int:
    return door.strength + doors.spell_bonus(door, crew)


def knocked(door: Door, power: int, dice: Dice, crew: Sequence[Figure] = ()) -> Door:
    short, spell = knock_needs(door, crew) - power, doors.spell_met(door, crew)
    if short > 0 and not dice.chance(KNOCK_SHORT[min(short, 4)], 100, "open"):
        return door
    if spell != "none" and dice.chance(SHATTERS[spell], 100, "shatter"):
        return doors.destroyed(door)
    return doors.unlocked_open(door)
