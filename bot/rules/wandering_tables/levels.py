"""A game's own tables: one for the whole game, and one for any level."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.model.game import Game, Monster
from bot.rules.refusal import Refusal
from bot.rules.text import required, tidy
from bot.rules.wandering_tables import entry

# Every act reads and saves these with the game, so they must stay small.
MAX_ENTRIES = 500
MAX_CHARACTERS = 50_000

Table = tuple[Monster, ...]


def own(game: Game, level: int | None) -> Table:
    """The table set for that level, or with no level for the game. Empty if none is."""
    return game.monsters if level is None else dict(game.level_tables).get(level, ())


def in_use(game: Game, level: int) -> Table:
    """Empty where the house table serves."""
    return own(game, level) or game.monsters


def with_table(game: Game, level: int | None, table: Table) -> Game:
    if level is None:
        return replace(game, monsters=table)
    return _with_levels(game, dict(game.level_tables) | {level: table})


def _with_levels(game: Game, tables: dict[int, Table]) -> Game:
    entries = [each for table in tables.values() for each in table]
    size = sum(len(each.number + each.name + each.note) for each in entries)
    if len(entries) > MAX_ENTRIES or size > MAX_CHARACTERS:
        raise Refusal("tables_too_large", entries=MAX_ENTRIES, characters=f"{MAX_CHARACTERS:,}")
    kept = tuple((level, tables[level]) for level in sorted(tables) if tables[level])
    return replace(game, level_tables=kept)


def _checked(table: Sequence[Monster]) -> Table:
    return tuple(
        replace(
            each,
            number="1" if each.event else entry.number_appearing(each.number),
            name=required("a monster's name", each.name, limits.SHORT_TEXT),
            note=tidy(each.note),
        )
        for each in table
    )


def checked(game: Game) -> Game:
    """An imported game's tables, held to the limits that a command would."""
    tables = {level: _checked(table) for level, table in game.level_tables}
    return _with_levels(replace(game, monsters=_checked(game.monsters)), tables)
