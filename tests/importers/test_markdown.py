import pytest

from bot.importers import detect
from tests.refused import refused

TABLE = """\
| Door | State | Notes |
|:-----|:-----:|------:|
| Oak door | stuck | Warped, and slow |
| Weir gate | locked | |
"""
EXPECTED = [
    {"name": "Oak door", "state": "stuck", "note": "Warped, and slow"},
    {"name": "Weir gate", "state": "locked"},
]
LINES = TABLE.splitlines()
WAYS = {
    "alone": TABLE,
    "among prose": f"# Doors\nName, state and so on.\n{TABLE}That is all.\n\nEither | or.",
    "without outer bars": "\n".join(line[1:-1] for line in LINES),
    "indented": "\n".join(f"    {line}" for line in LINES),
    "quoted": "\n".join(f"> {line}" for line in LINES),
    "fenced in a message": f"Here:\n```markdown\n{TABLE}```\nEnjoy",
    "Windows line ends": TABLE.replace("\n", "\r\n"),
    "a coloured row": TABLE.replace(LINES[2], f"\x1b[32m{LINES[2]}\x1b[0m"),
    "a bold header": TABLE.replace("Door", "**Door**").replace("State", "_State_"),
    "a blank header": "\n".join(["| | | |", LINES[1], LINES[0], *LINES[2:]]),
    "a table for each level": "\n".join([*LINES[:3], "## Level 2", *LINES[:2], LINES[3]]),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_table_as_people_write_it(way):
    key = detect.read(WAYS[way].encode())
    assert key.rows == EXPECTED and not key.warnings


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("**Oak** *and* `ash` ~~elm~~", "Oak and ash elm"),
        ("[Oak](#oak) <b>door</b>", "Oak door"),
        ("One<br>two &amp; three", "One two & three"),
        (r"In \| out \*", "In | out *"),
        ("2 * 3, snake_case_name, <a poison needle>", "2 * 3, snake_case_name, <a poison needle>"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(cell, shown):
    assert detect.read_text(f"|name|\n|-|\n|{cell}|").rows == [{"name": shown}]


def test_a_table_of_something_else_is_named_and_left_out():
    key = detect.read_text(f"Monsters\n\n|Name|HD|\n|-|-|\n|Ogre|4|\n\n{TABLE}")
    assert key.rows == EXPECTED and [each.facts for each in key.warnings] == [{"row": 3}]


def test_a_stray_bar_is_reported_by_its_line():
    with refused("bad_cells") as caught:
        detect.read_text(f"# Doors\n\n{TABLE}| Ash | open | in | out |")
    assert [(row, why.reason) for row, _, why in caught.value.facts["faults"]] == [
        (7, "no_heading")
    ]


@pytest.mark.parametrize(
    ("text", "line"), [(f"{TABLE}\n| Ash | open | |", 6), (TABLE.replace(":-----:|", ""), 1)]
)
def test_a_row_outside_any_table_is_not_lost(text, line):
    with refused("markdown_broken") as caught:
        detect.read_text(text)
    assert caught.value.facts == {"row": line}


def test_a_table_in_a_note_leaves_a_csv_a_csv():
    key = detect.read_text('name,note\nOak,"Roll:\n|d2|sound|\n|-|-|\n|1|drip|\n"')
    assert [row["name"] for row in key.rows] == ["Oak"]
