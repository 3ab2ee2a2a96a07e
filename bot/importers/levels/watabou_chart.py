"""The rooms, open ways, stairs and keyhole gates of a One Page Dungeon."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from bot.importers import watabou
from bot.importers.grid import Plan, Portal, clipped
from bot.importers.levels import watabou_notes
from bot.importers.levels.chart import Chart, Mark, Opening, Room
from bot.importers.watabou import ENTRANCE, OPEN_WAYS, Export
from bot.rules import limits
from bot.rules.model import door_fields
from bot.rules.model.areas import REF
from bot.rules.model.geometry import CLOCKWISE, OPPOSITE, Cell, Wall, beside, cells_of
from bot.rules.refusal import Refusal

ARCHWAY, STAIRS_DOWN = 2, 8
MOST_NOTES = 5000
_FARTHEST = 10**6


def _rooms(export: Export) -> tuple[list[Room], dict[Cell, int]]:
    """A rectangle that is one square wide is a corridor. Of two that overlap, the first wins."""
    rooms: list[Room] = []
    room_at: dict[Cell, int] = {}
    for number, rect in enumerate(export.rects):
        if max(rect.x + rect.w, rect.y + rect.h) > _FARTHEST:
            raise Refusal(
                "map_broken", detail=f"too far from the entrance - at `$.rects[{number}]`"
            )
        if min(rect.w, rect.h) > 1:
            cells = {at for at in cells_of([(*rect.cell, rect.w, rect.h)]) if at not in room_at}
            room_at |= dict.fromkeys(cells, len(rooms))
            rooms.append(Room(cells, round=bool(rect.rotunda)))
    return rooms, room_at


def _wall(east: float, south: float) -> Wall:
    if east:
        return "east" if east > 0 else "west"
    return "north" if south < 0 else "south"


def _openings(export: Export, plan: Plan, room_at: dict[Cell, int]) -> Iterator[Opening]:
    """Any other open way is only more of the corridor that it leads to."""
    nooks = {rect.cell for rect in export.rects if rect.w == rect.h == 1}
    for door in export.doors:
        wall = _wall(door.dir.x, door.dir.y)
        sides = {beside(door.cell, wall), beside(door.cell, OPPOSITE[wall])}
        if door.type == STAIRS_DOWN:
            yield Opening("stairs-down", door.cell, wall, apart=not sides <= plan.floor)
        elif door.type in OPEN_WAYS and sides <= plan.floor:
            rooms = sum(side in room_at for side in sides)
            if rooms == 2 or (rooms and door.type == ARCHWAY and not sides & nooks):
                yield Opening("archway", door.cell, wall, apart=True)
        elif door.type == ENTRANCE:
            yield Opening("archway", door.cell, wall, apart=True)


def _dressing(export: Export, rooms: list[Room], room_at: dict[Cell, int]) -> Iterator[Mark]:
    water = {point.cell for point in export.water or ()}
    wet = Counter(room_at.get(cell) for cell in water)
    for cell in sorted(water):
        flooded = cell in room_at and wet[room_at[cell]] == len(rooms[room_at[cell]].cells)
        text = "Water covers the floor." if flooded else "Water lies on part of the floor."
        yield Mark(cell, {"description": text})
    for column in export.columns or ():
        yield Mark(column.cell, {"description": "Columns hold up the ceiling."})


def _lock_gates(notes: list[tuple[Cell, str]], plan: Plan, room_at: dict[Cell, int]) -> None:
    """A keyhole note means a door on that wall of its room: the double one, if there is one."""
    keys = [name for _, text in notes if (name := watabou_notes.key_name(text))]
    doors: defaultdict[tuple[int, Wall], list[Portal]] = defaultdict(list)
    for portal in sorted(plan.portals, key=lambda each: each.values.get("size") != "large"):
        for wall in CLOCKWISE:
            room = room_at.get(beside(portal.cell, OPPOSITE[wall]))
            if room is not None and not portal.values.get("secret"):
                doors[room, wall].append(portal)
                doors[room, "none"].append(portal)
    for cell, text in notes:
        gate = watabou_notes.gate(text)
        if gate and (found := doors.get((room_at.get(cell, -1), gate.wall))):
            found[0].values.update(
                state="locked",
                strength=door_fields.usual_maximum(1),
                keyholes=gate.keyholes,
                key=clipped("; ".join(keys[: gate.keyholes]), limits.SHORT_TEXT),
                **({"material": gate.material} if gate.material else {}),
            )


def chart(export: Export) -> Chart:
    plan = watabou.plan(export)
    plan = plan._replace(portals=[at._replace(values=dict(at.values)) for at in plan.portals])
    listed = export.notes or []
    if len(listed) > MOST_NOTES:
        raise Refusal("map_broken", detail=f"more than {MOST_NOTES:,} notes - at `$.notes`")
    rooms, room_at = _rooms(export)
    notes = [(note.pos.cell, clipped(note.text or "")) for note in listed]
    _lock_gates(notes, plan, room_at)
    marks = [
        Mark(cell, watabou_notes.room(text) | {"ref": clipped(str(note.ref), REF)})
        for note, (cell, text) in zip(listed, notes, strict=True)
    ]
    openings = list(_openings(export, plan, room_at))
    return Chart(
        plan,
        rooms,
        openings,
        [*marks, *_dressing(export, rooms, room_at)],
        way_in=next((each for each in openings if each.cell == plan.start), None),
        doors_in_corridors=True,
    )
