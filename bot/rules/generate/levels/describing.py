"""Names and descriptions. They follow from shape and theme alone, so they give nothing away."""

from collections.abc import Collection, Iterable

from bot.rules.generate import names
from bot.rules.generate.levels import shapes
from bot.rules.generate.levels.floor_plan import FloorPlan
from bot.rules.generate.levels.lots import Lots
from bot.rules.generate.levels.shapes import Shape
from bot.rules.generate.levels.tables import Common, Theme
from bot.rules.model.areas import OUTSIDE, Area
from bot.rules.model.geometry import rects_of
from bot.rules.text import key

_FORMS = {"cross": "Cross-shaped, ", "corner": "L-shaped, ", "bay": "T-shaped, "}


class Namer:
    """Gives out names that neither the game nor this level has yet."""

    def __init__(self, taken: Collection[str], salt: str) -> None:
        self._taken, self._salt = {key(each) for each in (*taken, OUTSIDE)}, salt

    def area(self, choices: Iterable[str]) -> str:
        free = next((each for each in choices if not self._has(each)), "")
        return self._claim(free or names.new_area_name(self._salt, self._has))

    def door(self, seed: int, *, grate: bool) -> str:
        """A key is named after its door, so a door and a gate never share an emblem."""

        def refused(name: str) -> bool:
            emblem = name.rpartition(" ")[0]
            return any(self._has(f"{emblem} {end}") for end in ("door", "gate", "key"))

        return self._claim(names.new_door_name(f"{self._salt}/{seed}", refused, grate=grate))

    def _has(self, name: str) -> bool:
        return key(name) in self._taken

    def _claim(self, name: str) -> str:
        self._taken.add(key(name))
        return name


def areas_of(plan: FloorPlan, theme: Theme, common: Common, namer: Namer, lots: Lots) -> list[Area]:
    """One for each space, in the plan's order, and as yet empty."""
    texts = _room_texts(plan, theme, lots)
    plain = lots.shuffled(common.corridors.items())
    corridors = iter([*lots.shuffled(theme.corridors.items()), *plain, *plain])
    refs, areas = _refs(plan), []
    for index, space in enumerate(plan.spaces):
        if space.corridor:
            word, text = next(corridors)
            choices = [f"{word} {noun}" for noun in lots.shuffled(common.corridor_nouns)]
        else:
            name, text = texts[index]
            choices = [name, *(f"{word} {name}" for word in common.qualifiers)]
        area = Area(
            0,
            namer.area(choices),
            ref=refs[index],
            description=f"{text} {_measure(space.shape)}",
            floor=rects_of(space.shape.cells),
            round=space.shape.form == "round",
            corridor=space.corridor,
        )
        areas.append(area)
    return areas


def _room_texts(plan: FloorPlan, theme: Theme, lots: Lots) -> dict[int, tuple[str, str]]:
    """The larger the floor, the grander the room."""
    landing, *rooms = plan.rooms()
    rooms.sort(key=lambda index: len(plan.spaces[index].shape.cells))
    grades = (theme.closets, theme.chambers, theme.halls)
    total = sum(map(len, grades))
    texts: list[tuple[str, str]] = []
    passed = 0
    for places in grades:
        passed += len(places)
        texts += lots.shuffled(places.items())[: len(rooms) * passed // total - len(texts)]
    return {landing: lots.one_of(list(theme.landings.items()))} | dict(
        zip(rooms, texts, strict=True)
    )


def _refs(plan: FloorPlan) -> dict[int, str]:
    """Rooms are numbered outward from the stair up, and corridors likewise after a C."""
    order = list(plan.distances(0))
    rooms = [each for each in order if not plan.spaces[each].corridor]
    corridors = [each for each in order if plan.spaces[each].corridor]
    refs = {each: str(number) for number, each in enumerate(rooms, 1)}
    return refs | {each: f"C{number}" for number, each in enumerate(corridors, 1)}


def _measure(shape: Shape) -> str:
    west, north, east, south = shapes.extent(shape.cells)
    wide, deep = 10 * (east - west + 1), 10 * (south - north + 1)
    if shape.form == "round":
        return f"Round, {wide} feet across."
    if shape.form == "plain" and wide == deep:
        return f"{wide} feet square."
    if shape.form != "corridor":
        return f"{_FORMS.get(shape.form, '')}{wide} by {deep} feet."
    feet = 10 * len(shape.cells)
    return f"The way {'runs straight' if min(wide, deep) == 10 else 'winds'} for {feet} feet."
