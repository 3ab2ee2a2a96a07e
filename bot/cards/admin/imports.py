"""Previews of imports, and the files that exports give."""

from collections import Counter
from collections.abc import Sequence

from bot.cards import referee_doors
from bot.cards.parts.card import Blank, Button, File, Form, PrivateCard
from bot.cards.parts.marks import bold, counted, listed, say
from bot.importers.contents import Key
from bot.importers.tables.cells import squashed
from bot.rules.model.doors import Door
from bot.rules.model.game import Game
from bot.rules.refusal import Refusal

FIRST_DOORS = 5
NAMED = 15
COLUMNS = 40
WARNINGS = 8

PASTE_FORM = Form(
    "Paste a door key",
    "paste",
    (Blank("text", "A header row, then one door a row", "name, strength, state"),),
    PrivateCard("", (say("Attach a **file**, or use `/referee import` again to paste."),)),
)


def _counts(key: Key, new: Sequence[Door], old: Sequence[Door]) -> list[str]:
    doors = [*new, *old]
    kinds = Counter(door.kind for door in doors)
    tallies = {
        "secret": sum(door.secret for door in doors),
        "portcullis" + ("" if kinds["portcullis"] == 1 else "es"): kinds["portcullis"],
        "under a spell": sum(door.magic != "none" for door in doors),
        "trapped": sum(bool(door.trap) for door in doors),
    }
    among = [f"{count} {what}" for what, count in tallies.items() if count]
    areas = len({name for door in doors for name in (door.area, door.beyond) if name})
    return [
        f"{bold(counted(len(doors), 'door'))} in {counted(areas, 'area')}, from a {key.source}"
        + ("." if key.source == "door key" else " map."),
        *([f"Among them: {listed(among)}."] if among else []),
    ]


def _columns(key: Key) -> list[str]:
    read = [
        field if squashed(title) == squashed(field) else f"{field} (“{title}”)"
        for title, field in key.headings
    ]
    return [f"Columns read: {listed(_some(list(dict.fromkeys(read)), COLUMNS))}."] if read else []


def _extras(key: Key) -> list[str]:
    extras = [
        f"sets the level to {key.level}" if key.level else "",
        "replaces the wandering table" if key.monsters else "",
        f"puts the party in {bold(key.start)}" if key.start else "",
    ]
    return [f"It also {listed([each for each in extras if each])}."] if any(extras) else []


def _some(items: list[str], most: int) -> list[str]:
    return items if len(items) <= most else [*items[:most], f"{len(items) - most:,} more"]


def preview(
    key: Key,
    game: Game,
    new: Sequence[Door],
    matched: Sequence[tuple[Door, Door]],
    warnings: Sequence[Refusal],
    ticket: str,
) -> PrivateCard:
    kept = [after for _, after in matched]
    changing = [before.name for before, after in matched if before != after]
    lines = _counts(key, new, kept)
    lines.append(f"{len(new):,} new; {counted(len(changing), 'existing door')} would change.")
    lines += _columns(key) + _extras(key)
    if not game.solo:
        lines += [f"Changing: {listed(_some(changing, NAMED))}."] if changing else []
        lines += ["", *map(referee_doors.line, [*new, *kept][:FIRST_DOORS])]
    return PrivateCard(
        "Import preview",
        tuple(lines),
        (*_some(referee_doors.warning_lines(warnings), WARNINGS), "Nothing has changed yet."),
        "secret",
        (Button("Import", "import", ticket, "success"), Button("Cancel", "discard", ticket)),
    )


def imported(key: Key) -> PrivateCard:
    if key.start:
        hint = "The party is at the start, and the table has been told."
    else:
        hint = (
            "Next: `/referee scene` puts the party in an area, or `/referee reveal` shows a door."
        )
    return PrivateCard(
        "Imported",
        (f"{counted(len(key.rows), 'door')}.",),
        (say(hint), say("`/referee undo` takes it all back.")),
        "secret",
    )


def door_key(data: bytes, doors: int) -> PrivateCard:
    line = say("{n:door}, as they stand. `/referee import` reads this file.", n=doors)
    return PrivateCard("Door key", (line,), tone="secret", file=File("doors.csv", data))


def game_file(file: File, left_out: int = 0) -> PrivateCard:
    line = say("The whole game, secrets and all. `/game import` opens it in another channel.")
    if left_out:
        line = say(
            "Every door and figure, secrets and all, but the history is more than one file can "
            "hold: **{n} older log entries and alerts are left out**. They stay in this game, and "
            "in the host's `doorwarden backup`. `/game import` opens the file in another channel.",
            n=f"{left_out:,}",
        )
    return PrivateCard("Game export", (line,), tone="secret", file=file)


def game_arrived(game: Game) -> PrivateCard:
    line = say(
        "{doors:door} and {figures:figure}.", doors=game.door_count, figures=len(game.figures)
    )
    return referee_doors.done("Imported", "posted", [line])
