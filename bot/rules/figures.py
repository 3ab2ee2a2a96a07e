"""Characters and hirelings."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.rules.limits import FIGURE_NAME

Folk = Literal["human", "dwarf", "elf", "hobbit"]
Count = Annotated[int, Meta(ge=0, le=10**9)]

FOLK: dict[str, Folk] = {
    "human": "human",
    "man": "human",
    "dwarf": "dwarf",
    "elf": "elf",
    "hobbit": "hobbit",
    "halfling": "hobbit",
}
RANGES = {
    "strength": (3, 25),
    "constitution": (3, 18),
    "wisdom": (3, 18),
    "caster_level": (0, 36),
    "weakened": (0, 24),
    "damage": (0, 9999),
}


class Figure(Struct, frozen=True, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True):
    """Defaults are left out when stored, so changing one takes a migration."""

    id: Count
    name: Annotated[str, Meta(min_length=1, max_length=FIGURE_NAME)]
    owner: Annotated[int, Meta(ge=0, le=2**63 - 1)] = 0
    active: bool = False
    kind: Folk = "human"
    strength: int = 10
    constitution: int = 10
    wisdom: int = 10
    caster_level: int = 0
    weakened: int = 0
    damage: int = 0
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


def modifier(score: int) -> int:
    """[H]"""
    if score <= 8:
        return -1
    return 0 if score <= 12 else 1


def wounded(figure: Figure, damage: int) -> Figure:
    return replace(figure, damage=min(figure.damage + damage, RANGES["damage"][1]))
