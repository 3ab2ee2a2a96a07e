"""Putting Hold Portal and Wizard Lock on a door, under any ruleset."""

from msgspec.structs import replace

from bot.rules.dice import Dice
from bot.rules.model import doors
from bot.rules.model.doors import Door, Magic
from bot.rules.model.game import Game
from bot.rules.rulesets import registry


def spelled(door: Door, spell: Magic, level: int, game: Game, dice: Dice) -> Door:
    door = replace(doors.unspelled(door), magic=spell, magic_level=level)
    return door if spell == "none" else ticking(registry.of(game).cast(door, dice), game)


def layered(lock: Door, portal: Door) -> Door:
    """One door with the Wizard Lock of the first and, over it, the Hold Portal of the second."""
    lock = replace(lock, portal_level=portal.portal_level, portal_passes=portal.portal_passes)
    if portal.portal_ends:
        return replace(lock, portal_bonus=portal.portal_bonus, portal_ends=portal.portal_ends)
    return replace(lock, portal_bonus=portal.magic_bonus, portal_ends=portal.magic_ends)


def ticking(door: Door, game: Game) -> Door:
    """[H] A prepared Hold Portal starts to run out when the party learns of the door."""
    if door.visible and door.magic_rounds:
        return replace(door, magic_rounds=0, magic_ends=game.clock + door.magic_rounds)
    return door
