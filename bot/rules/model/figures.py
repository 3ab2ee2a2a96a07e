"""Characters and hirelings."""

from typing import Annotated, Literal, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.rules.limits import FIGURE_NAME
from bot.rules.model.declared import Settable, declared

Folk = Literal["human", "dwarf", "elf", "hobbit"]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class Figure(Struct, frozen=True, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True):
    """Defaults are left out when stored, so changing one takes a migration."""

    id: Count
    name: Annotated[
        str,
        Meta(min_length=1, max_length=FIGURE_NAME),
        Settable("The figure's name", length=FIGURE_NAME),
    ]
    owner: Annotated[int, Meta(ge=0, le=2**63 - 1)] = 0
    active: bool = False
    kind: Annotated[
        Folk, Settable("Human by default", synonyms={"man": "human", "halfling": "hobbit"})
    ] = "human"
    strength: Annotated[int, Settable("10 by default", (3, 25), label="STR")] = 10
    constitution: Annotated[
        int, Settable("Sets how soon they tire; 10 by default", (3, 18), label="CON")
    ] = 10
    wisdom: Annotated[
        int, Settable("Helps to listen and search; 10 by default", (3, 18), label="WIS")
    ] = 10
    caster_level: Annotated[
        int, Settable("0, the default, casts nothing", (0, 36), label="caster")
    ] = 0
    weakened: Annotated[int, Settable("Points off strength while wounded", (0, 24))] = 0
    damage: Annotated[int, Settable("The tally of damage taken at doors", (0, 9999))] = 0
    efforts: Annotated[int, Meta(ge=0, le=16)] = 0
    idle_rounds: Annotated[int, Meta(ge=0, le=9)] = 0
    rest_rounds: Annotated[int, Meta(ge=0, le=70)] = 0
    bracing: Count = 0  # a door's id
    axe: Literal["held", "broken", "flown"] = "held"

    @property
    def might(self) -> int:
        """Strength as the figure's wounds leave it."""
        return max(0, self.strength - self.weakened)

    @property
    def small(self) -> bool:
        return self.kind in ("dwarf", "hobbit")


FIGURE = declared(Figure)
RANGES = {name: each.about.bounds for name, each in FIGURE.items() if each.about.bounds}
FOLK = cast(dict[str, Folk], FIGURE["kind"].words)
CONDITION = ("weakened", "damage")  # what play brings, and a new figure lacks


def modifier(score: int) -> int:
    """[H]"""
    if score <= 8:
        return -1
    return 0 if score <= 12 else 1


def wounded(figure: Figure, damage: int) -> Figure:
    return replace(figure, damage=min(figure.damage + damage, RANGES["damage"][1]))
