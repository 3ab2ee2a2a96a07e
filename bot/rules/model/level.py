"""A whole level that is not yet in any game: read from a map, or generated."""

from msgspec import Struct

from bot.rules.model.areas import Area
from bot.rules.model.doors import Door
from bot.rules.model.game import Monster
from bot.rules.model.passages import Passage


class Level(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Its parts name one another, and every id is 0. Each `origin` is unique among its kind.

    It has no area Outside. Its way in is a passage with no `beyond`, which the game then joins to
    Outside or to the level above.
    """

    areas: tuple[Area, ...]
    doors: tuple[Door, ...] = ()
    passages: tuple[Passage, ...] = ()
    start: str = ""  # the area that a party arrives in
    way_in: str = ""  # the `origin` of that area's stair up or entrance, if it has one
    title: str = ""
    number: int = 0
    monsters: tuple[Monster, ...] = ()
