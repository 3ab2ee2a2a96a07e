"""The rows of a door key. One whose name is in the game changes that door."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.rules.editing import edit_doors
from bot.rules.model import door_fields
from bot.rules.model.doors import Door
from bot.rules.model.scene import Scene
from bot.rules.text import key

Row = dict[str, Any]
# A key leaves these alone in a door that is on a map. One saved before the map had rooms would
# otherwise hang every door of a corridor on a single stretch of it.
PLACE = ("area", "beyond", "wall")


def would_move(door: Door, row: Row) -> bool:
    return bool(door.cell) and any(key(row[n]) != key(getattr(door, n)) for n in PLACE if n in row)


def changes(door: Door, row: Row, columns: Sequence[str]) -> Row:
    """A column that the file lacks leaves its field alone; a blank cell means the default."""
    kept = {name: getattr(door, name) for name in ("kind", "material") if name not in columns}
    fresh = door_fields.new_door(kept | row)
    fixed = PLACE if door.cell else ()
    values = {name: getattr(fresh, name) for name in (*columns, *row) if name not in fixed}
    return values | {"visible": row.get("visible", door.visible)}


def add(scene: Scene, rows: Iterable[Row], columns: Sequence[str], *, keep: bool = False) -> bool:
    """True if the party now knows of a door that it did not."""
    revealed = False
    for row in rows:
        before = scene.doors.named(row["name"])
        if before is None:
            revealed |= edit_doors.place(scene, door_fields.new_door(row)).visible
        elif not keep:
            door = edit_doors.edit(scene, before, changes(before, row, columns))
            revealed |= door.visible and not before.visible
    return revealed
