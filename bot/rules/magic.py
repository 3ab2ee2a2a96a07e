"""Hold Portal, Wizard Lock and Knock."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules import doors
from bot.rules.dice import Dice
from bot.rules.doors import Door, Magic
from bot.rules.events import Effort
from bot.rules.figures import Figure
from bot.rules.state import ROUNDS_PER_TURN, Game

BONUS_DICE = {"hold-portal": (2, 6), "wizard-lock": (3, 8)}  # [L]
KNOCK_BASE = 12  # [H]
KNOCK_SHORT = {1: 50, 2: 19, 3: 10, 4: 5}  # [L] points short: percent to open
SHATTERS = {"wizard-lock": 50, "hold-portal": 75}  # [L]


def spelled(door: Door, spell: Magic, level: int, game: Game, dice: Dice) -> Door:
    door = replace(doors.unspelled(door), magic=spell, magic_level=level)
    if spell != "none" and game.rules == "lakofka":
        door = replace(door, magic_bonus=dice.sum(*BONUS_DICE[spell], spell) + level)
    if spell == "hold-portal":
        door = replace(door, magic_rounds=dice.sum(2, 6, "spell length") * ROUNDS_PER_TURN)
    return ticking(door, game)


def layered(lock: Door, portal: Door) -> Door:
    """One door with the Wizard Lock of the first and, over it, the Hold Portal of the second."""
    if portal.portal_ends:
        return replace(lock, portal_bonus=portal.portal_bonus, portal_ends=portal.portal_ends)
    return replace(lock, portal_bonus=portal.magic_bonus, portal_ends=portal.magic_ends)


def ticking(door: Door, game: Game) -> Door:
    """[H] A prepared Hold Portal starts to run out when the party learns of the door."""
    if door.visible and door.magic_rounds:
        return replace(door, magic_rounds=0, magic_ends=game.clock + door.magic_rounds)
    return door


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
