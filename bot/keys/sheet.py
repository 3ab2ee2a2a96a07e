"""The door key: CSV with a header row and one door on each row after it."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from bot.keys import cells
from bot.keys.key import Key
from bot.rules import fields
from bot.rules.doors import Door
from bot.rules.limits import MAX_DOORS
from bot.rules.refusal import Refusal
from bot.rules.text import key, tidy

SEPARATORS = ",;\t|"
HEADER_WITHIN = 30  # rows that are not empty
MOST_FAULTS = 500


class Header(NamedTuple):
    separator: str
    row: int
    titles: list[str]


class Fault(NamedTuple):
    row: int
    column: str
    why: Refusal


def write(doors: Iterable[Door]) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(fields.FIELDS)
    for door in doors:
        writer.writerow(cells.written(getattr(door, field)) for field in fields.FIELDS)
    return out.getvalue().encode("utf-8-sig")


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, numbered as a spreadsheet would."""
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, row in enumerate(reader, 1):
            if tidy("".join(row)):
                yield number, row
    except csv.Error as error:
        if strict:
            raise Refusal("csv_broken", row=number + 1, detail=str(error)) from None


def _header(text: str) -> Header:
    """The row, under whichever separator, that names the most columns."""
    best, most = None, 0
    for separator in SEPARATORS:
        for number, row in islice(_rows(text, separator, strict=False), HEADER_WITHIN):
            named = {cells.FIELD_OF.get(cells.squashed(cell)) for cell in row[:200]} - {None}
            # Alone on its row, "name" is a header, while "Doors" may be only the title above one.
            score = 2 * len(named) + (cells.squashed(row[0]) == "name" and len(named) == 1)
            if "name" in named and score > most:
                best, most = Header(separator, number, [tidy(cell) for cell in row]), score
    if best is None:
        raise Refusal("no_header")
    return best


def _columns(titles: list[str]) -> tuple[dict[int, str], list[Refusal]]:
    """Which field each column holds. A field's own name wins over a synonym."""
    spelled_out = {cells.OWN_NAMES.get(cells.squashed(title)) for title in titles}
    columns: dict[int, str] = {}
    ignored = []
    for index, title in enumerate(titles):
        word = cells.squashed(title)
        field = cells.FIELD_OF.get(word)
        if field is None or (word not in cells.OWN_NAMES and field in spelled_out):
            ignored += [title] if title else []
        elif field in columns.values():
            first = next(titles[at] for at, each in columns.items() if each == field)
            raise Refusal("column_twice", first=first, second=title, field=field)
        else:
            columns[index] = field
    return columns, [Refusal("column_ignored", title=title) for title in ignored[:50]]


def read(text: str) -> Key:
    header = _header(text)
    columns, warnings = _columns(header.titles)
    doors: list[dict[str, Any]] = []
    faults: list[Fault] = []
    first_seen: dict[str, int] = {}
    for number, row in _rows(text, header.separator, strict=True):
        filled = [tidy(cell) for cell in row]
        if number <= header.row or filled == header.titles:
            continue
        if len(doors) == MAX_DOORS:
            raise Refusal("too_many_doors", most=MAX_DOORS)
        values = _door(number, filled, header.titles, columns, faults)
        if "name" in values and first_seen.setdefault(key(values["name"]), number) != number:
            again = Refusal("duplicate", name=values["name"], row=first_seen[key(values["name"])])
            faults.append(Fault(number, "name", again))
        doors.append(values)
        if len(faults) >= MOST_FAULTS:
            break
    if faults:
        raise Refusal("bad_cells", faults=faults)
    if doors and _is_a_sum(doors[-1]):
        warnings.append(Refusal("sum_ignored", name=doors.pop()["name"]))
    return Key("door key", doors, tuple(columns.values()), warnings)


def _is_a_sum(values: dict[str, Any]) -> bool:
    only_numbers = set(values) <= {"name", "bracers", *fields.RANGES}
    return only_numbers and cells.squashed(values["name"]) in ("total", "totals", "sum")


def _door(
    number: int, row: list[str], titles: list[str], columns: dict[int, str], faults: list[Fault]
) -> dict[str, Any]:
    values = {}
    for index, (title, cell) in enumerate(zip_longest(titles, row, fillvalue="")):
        field = columns.get(index)
        if field is None:
            # An unnamed first column is a spreadsheet's row numbers.
            if cell and not title and index:
                faults.append(Fault(number, str(index + 1), Refusal("no_heading", value=cell)))
                break
            continue
        try:
            value = cells.parse(field, cell)
            if value is not None:
                values[field] = value
            elif field == "name":
                raise Refusal("blank", field="name")
        except Refusal as why:
            faults.append(Fault(number, title, why))
    if values.get("strength") == 0 and values.setdefault("state", "destroyed") != "destroyed":
        faults.append(Fault(number, "strength", Refusal("zero_strength")))
    return values
