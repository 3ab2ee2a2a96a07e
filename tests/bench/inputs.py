"""The heaviest inputs that we can build just inside each limit, and far past it."""

import gzip
import json

from bot.cards.parts import marks
from bot.game.admin import game_file, game_file_bytes
from bot.rules.limits import MAX_DOORS
from tests.importers import maps, workbooks

MB = 2**20
NAMED = marks.figure("Ada")


def _array(row, times):
    return b"[" + b",".join([json.dumps(row, ensure_ascii=False).encode()] * times) + b"]"


def game(owner, **parts):
    """A game file in which `owner` plays Ada, beside another player."""
    figures = [{"id": 1, "name": "Ada", "owner": owner}, {"id": 2, "name": "Bo", "owner": 9}]
    parts = {
        "game": json.dumps({"name": "Big", "figures": figures}).encode(),
        "doors": b"[]",
    } | parts
    body = b"".join(b',"%s":%s' % (name.encode(), part) for name, part in parts.items())
    return gzip.compress(b'{"format":"doorwarden-game","version":2%s}' % body, 3)


def _alert(status, lines):
    return {
        "status": status,
        "alert": {"kind": "question", "turn": 1, "title": "?", "lines": lines},
    }


def _wordy_doors():
    text = dict.fromkeys(("sound", "trap", "note", "contents"), "🚪" * 1000)
    doors = [{"id": 3 + n, "name": f"Door {n}", "visible": True} | text for n in range(MAX_DOORS)]
    return json.dumps(doors, ensure_ascii=False).encode()


_MARKED_LINES = f"{NAMED}\n" * (game_file_bytes.ENTRY_BYTES // 12)
GAMES_WITHIN = {
    "1,000,000 log entries": lambda: {
        "log": _array(
            {"turn": 1, "public": f"{NAMED} kicks the door again."}, game_file_bytes.MOST_ROWS
        )
    },
    "120 MB of 2 MB log entries": lambda: {"log": _array({"turn": 1, "public": _MARKED_LINES}, 65)},
    "1,000,000 alerts": lambda: {
        "alerts": _array(_alert("unannounced", [NAMED]), game_file_bytes.MOST_ROWS)
    },
    "20,000 open questions of 6 KB": lambda: {
        "alerts": _array(_alert("asking", [NAMED * 660]), game_file_bytes.MOST_QUESTIONS)
    },
    "5,000 doors with every text full": lambda: {"doors": _wordy_doors()},
}
GAMES_PAST = {
    "10,000,000 log entries": lambda: {"log": _array({"turn": 0}, 10**7)},
    "a 120 MB log entry": lambda: {"log": _array({"turn": 0, "public": "x" * 120 * MB}, 1)},
    "1,000,000 log entries and too many alerts": lambda: {
        "log": _array({"turn": 0, "public": "x" * 90}, game_file_bytes.MOST_ROWS),
        "alerts": _array({}, 2 * game_file_bytes.MOST_ROWS),
    },
    "5,000,000 doors": lambda: {"doors": _array({"id": 1, "name": "a"}, 5 * 10**6)},
    "10,000,000 aliases": lambda: {"aliases": _array([1, "a"], 10**7)},
    "too much once unpacked": lambda: {"log": b" " * (2 * game_file.GAME_BYTES)},
}


def _csv(header, rows):
    return "\n".join([header, *rows]).encode()


def _markdown(rows):
    return _csv("|name|note|\n|-|-|", (f"|Door {n}|*a* {'b' * 60}|" for n in range(rows)))


def _open_floor(side):
    plan = ["#" * side, "#1aS" + "." * (side - 5) + "#", "#2" + "#" * (side - 2)]
    plan += ["#" * side] + ["#" + "." * (side - 2) + "#"] * 58 + ["#" * side] * (side - 62)
    return maps.donjon(plan="\n".join(plan))


def _workbook(rows, columns):
    return workbooks.xlsx(
        {
            "Doors": [
                ["name", *map(str, range(columns))],
                *([f"D{n}", *range(columns)] for n in range(rows)),
            ]
        }
    )


KEYS_WITHIN = {
    "a 10 MB key of 5,000 doors": lambda: _csv(
        "name,note,trap,magic,visible",
        (f"Door {n},{'n' * 1000},{'t' * 1000},hold-portal,yes" for n in range(MAX_DOORS)),
    ),
    "a key of 500,000 cells": lambda: _csv(
        ",".join(["name", *(f"c{n}" for n in range(98))]),
        (f"Door {n}{',x' * 98}" for n in range(MAX_DOORS)),
    ),
    "a Markdown key of 5,000 doors": lambda: _markdown(MAX_DOORS),
    "a workbook of 75,000 cells": lambda: _workbook(MAX_DOORS, 14),
    "a map of 250,000 squares": lambda: _open_floor(500),
    "a map of 4,999 doors": lambda: maps.watabou((1,) * (MAX_DOORS - 2)),
}
KEYS_PAST = {
    "a 10 MB map": lambda: b'{"rooms":[],"cells":[%s]}' % b",".join([b"[0]"] * 2_600_000),
    "a map of 360,000 squares": lambda: _open_floor(600),
    "a key with a very wide header": lambda: _csv("name" + ",x" * 500_000, ["a"] * 500_000),
    "a key of 1,000,000 doors": lambda: _csv("name", map(str, range(10**6))),
    "a Markdown key of 100,000 doors": lambda: _markdown(100_000),
    "a workbook of 150,000 cells": lambda: _workbook(MAX_DOORS, 29),
    "an 11 MB file": lambda: bytes(11 * MB),
}
