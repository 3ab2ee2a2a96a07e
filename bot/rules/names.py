"""Made-up names for doors and areas.

They have no numbers and no order, so a name says nothing of what else is on the map.
"""

import hashlib
from collections.abc import Callable
from itertools import count

_PAINTS = """Amber Ashen Black Blue Brass Bronze Brown Chalk Copper Coral Crimson Dun Ebony Gilt
Green Grey Indigo Ivory Jade Lilac Ochre Olive Pale Pearl Pewter Red Rose Russet Silver Tawny
White Yellow"""
_EMBLEMS = """Acorn Anvil Arrow Badger Bat Bear Bell Boar Candle Comet Crab Crow Cup Eel Falcon
Fern Fish Fox Goat Hare Harp Heron Horn Hound Ivy Lamp Lion Lynx Moon Moth Newt Otter Owl Ox
Plough Ram Reed Ship Snail Stag Star Sun Swan Thorn Toad Wasp Wheel Wolf"""
_AIRS = """Bare Bleak Chill Clammy Cold Crooked Damp Dank Dim Dreary Dry Dusty Echoing Faded
Flaking Gloomy Grim Gritty Hushed Low Mossy Mouldy Murky Musty Old Sandy Shadowy Smoky Sooty
Stale Still Worn"""
_PLACES = """Arches Bays Bounds Cellars Cloister Court Depths Flags Gallery Hall Hollow Landing
Lobby Pillars Quarter Reach Recess Span Stones Undercroft Vault Walk Ward Ways"""
_PAINT, _EMBLEM, _AIR, _PLACE = (words.split() for words in (_PAINTS, _EMBLEMS, _AIRS, _PLACES))
_SHORT_TRIES = 12


def _coin(
    seed: str, first: list[str], last: list[str], tail: str, taken: Callable[[str], bool]
) -> str:
    for attempt in count():
        digest = hashlib.blake2s(f"{seed}/{attempt}".encode()).digest()
        middle = [_EMBLEM[byte % len(_EMBLEM)] for byte in digest[2 : 2 + attempt // _SHORT_TRIES]]
        words = [first[digest[0] % len(first)], *middle, last[digest[1] % len(last)]]
        name = " ".join(words) + tail
        if not taken(name):
            break
    return name


def door_name(seed: str, taken: Callable[[str], bool], *, grate: bool = False) -> str:
    return _coin(seed, _PAINT, _EMBLEM, " gate" if grate else " door", taken)


def area_name(seed: str, taken: Callable[[str], bool]) -> str:
    return _coin(seed, _AIR, _PLACE, "", taken)
