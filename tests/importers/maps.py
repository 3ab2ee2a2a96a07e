"""Small maps in the generators' formats."""

import json

ROOM, CORRIDOR, DOOR, ARCH = 2, 4, 0x20000, 0x10000
# Digits are rooms, dots a corridor, letters doors, and ^ an arch. The stair is at S.
PLAN = """
###############
#111#222#333###
#111a222b333###
#111#222#333###
##c###^###d####
##S........f44#
############44#
###############
"""
DOORS = {
    "a": ("locked", "Locked Good Wooden Door (DC 15 to open, DC 15 to break; 15 hp)"),
    "b": ("secret", "Secret (DC 20 to find) Trapped and Locked Stone Door (slides to one side)"),
    "c": ("door", "Unlocked Simple Wooden Door (10 hp)"),
    "d": ("portcullis", "Iron Portcullis (DC 25 to lift; 60 hp)"),
    "f": ("trapped", "Trapped and Stuck Iron Door (slides up, wizard lock)"),
    "^": ("arch", "Archway"),
}
WALLS = {"north": (-1, 0), "south": (1, 0), "west": (0, -1), "east": (0, 1)}


def donjon(bleed=0, plan=PLAN):
    grid = plan.split()
    at = {(row, col): each for row, line in enumerate(grid) for col, each in enumerate(line)}
    rooms = {each: {"id": int(each), "doors": {}} for each in sorted(set(plan) & set("1234"))}
    for (row, col), each in at.items():
        for wall, (down, right) in WALLS.items():
            if each in DOORS and (room := rooms.get(at[row - down, col - right])):
                door = dict(zip(("type", "desc"), DOORS[each], strict=True), row=row, col=col)
                door |= {"trap": "Poison needle"} if (each, wall) == ("b", "west") else {}
                room["doors"].setdefault(wall, []).append(door)
    rooms["2"]["contents"] = {"inhabited": "3 x Goblin (mm 166)"}

    def flags(each):
        if each.isdigit():
            return ROOM | int(each) << 6
        return 0 if each == "#" else CORRIDOR | (ARCH if each == "^" else DOOR * (each in DOORS))

    width = len(grid[0]) + bleed
    cells = [[0] * width] * bleed + [[0] * bleed + list(map(flags, line)) for line in grid]
    row, col = next(cell for cell, each in at.items() if each == "S")
    return json.dumps(
        {
            "cell_bit": {"room": ROOM, "corridor": CORRIDOR, "room_id": 0xFFC0},
            "cells": cells,
            "rooms": [None, *rooms.values()],
            "settings": {"level": "3", "bleed": bleed, "name": "The Test Pit"},
            "stairs": [{"row": row, "col": col, "key": "up"}],
            "wandering_monsters": {"1": "2 x Ghoul (mm 148); hard, hungry"},
        }
    ).encode()


def watabou(types=(1, 4, 0, 5, 6, 7), *, stair=False, title="Row"):
    """A row of rooms running west from the entrance, with a way of each type between them."""
    rects = [{"x": 0, "y": 0, "w": 1, "h": 1}]
    doors = [{"x": 0, "y": 0, "dir": {"x": -1, "y": 0}, "type": 3}]
    for number in range(len(types) + 1):
        rects.append({"x": -4 * number - 3, "y": -1, "w": 3, "h": 3})
    for number, each in enumerate(types, 1):
        rects.append({"x": -4 * number, "y": 0, "w": 1, "h": 1})
        doors.append({"x": -4 * number, "y": 0, "dir": {"x": -1, "y": 0}, "type": each})
    if stair:
        rects.append({"x": -2, "y": 2, "w": 1, "h": 1})
        doors.append({"x": -2, "y": 2, "dir": {"x": 0, "y": 1}, "type": 8})
    notes = [{"ref": "1", "text": "A dragon sleeps here.", "pos": {"x": -5.5, "y": 0.5}}]
    return json.dumps({"title": title, "rects": rects, "doors": doors, "notes": notes}).encode()
