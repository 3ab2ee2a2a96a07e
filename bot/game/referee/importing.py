"""Door keys and maps: previewed, then applied whole; and the door key going out."""

from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from bot.cards import referee_doors
from bot.cards.admin import deletion, imports, level_imports
from bot.cards.parts.card import PrivateCard, PublicCard
from bot.game.core import codec, commit, public_cards
from bot.game.core.rehearsal import rehearsed
from bot.game.core.request import Call, Reply, Upload, UseCase, house
from bot.game.core.session import Table, study, transact, use_case
from bot.game.referee import new_level
from bot.importers import detect, door_key
from bot.importers.contents import Key, require_size
from bot.importers.levels import adopting
from bot.rules import limits
from bot.rules.actions import movement
from bot.rules.dice import LiveDice
from bot.rules.importing import door_rows
from bot.rules.importing.add_level import Added
from bot.rules.importing.door_rows import Row as Row
from bot.rules.importing.dungeon import Dungeon, Trial
from bot.rules.model import door_fields
from bot.rules.model.game import Game
from bot.rules.model.level import Level
from bot.rules.refusal import Refusal
from bot.rules.text import key as name_key
from data import games


class Draft(Key, frozen=True):
    """A file that has been previewed, with the options that it was given."""

    to_level: int = 0
    keep: bool = False


def _level_preview(
    draft: Draft, level: Level, game: Game, dungeon: Dungeon, ticket: str
) -> PrivateCard:
    trial = Trial(game, dungeon, LiveDice(), house())
    added = adopting.build(trial, level, dungeon, draft.to_level, keep=draft.keep)
    warnings = draft.warnings
    if not game.solo:
        warnings = warnings + referee_doors.strength_warnings(added.level.doors, added.level.number)
    return level_imports.preview(
        draft.source, added, game, warnings, ticket, keep=draft.keep, level_given=draft.to_level > 0
    )


def _key_preview(draft: Draft, game: Game, dungeon: Dungeon, ticket: str) -> PrivateCard:
    if not draft.rows:
        raise Refusal("no_doors")
    by_name = {name_key(door.name): door for door in dungeon.doors}
    new, matched = [], []
    for row in draft.rows:
        if door := by_name.get(name_key(row["name"])):
            changes = {} if draft.keep else door_rows.changes(door, row, draft.columns)
            matched.append((door, door_fields.changed(door, changes)))
        else:
            new.append(door_fields.new_door(row))
    if len(dungeon.doors) + len(new) > limits.MAX_DOORS:
        raise Refusal("too_many_doors", most=limits.MAX_DOORS)
    warnings = draft.warnings
    if not game.solo:
        arriving, level = [*new, *(after for _, after in matched)], draft.to_level or game.level
        warnings = warnings + referee_doors.strength_warnings(arriving, level)
    return imports.preview(draft, game, new, matched, warnings, ticket)


def _previewed(table: Table, content: bytes | str, level: int, keep: bool) -> tuple[Reply, str]:
    dungeon, ticket = new_level.dungeon_of(table), str(table.caller.interaction_id)
    taken = [area.name for area in dungeon.areas]
    if isinstance(content, str):
        key = detect.read_text(content, dungeon.doors, taken)
    else:
        key = detect.read(content, dungeon.doors, taken)
    draft = Draft(**asdict(key), to_level=level, keep=keep)
    if draft.dungeon:
        card = _level_preview(draft, draft.dungeon, table.game, dungeon, ticket)
        draft = replace(draft, rows=[])
    else:
        card = _key_preview(draft, table.game, dungeon, ticket)
    return commit.answer(table, card), codec.dump(replace(draft, warnings=[]))


async def _preview(
    call: Call,
    file: Upload | None = None,
    text: str | None = None,
    confirm: bool = False,
    level: int = 0,
    keep: bool = False,
) -> Reply:
    if confirm and file is None:
        return await _apply(call, level=level, keep=keep)
    form = await transact(call, lambda at: commit.answer(at, imports.PASTE_FORM), referee=True)
    if file:
        require_size(file.size)
    content = await file.read() if file else text
    if content is None:
        return form
    previewed = partial(_previewed, content=content, level=level, keep=keep)
    reply, draft = await study(call, previewed, referee=True)
    user_id, ticket = call.caller.user_id, str(call.caller.interaction_id)
    await transact(
        call, lambda at: games.keep_draft(at.db, at.row.id, user_id, ticket, draft), referee=True
    )
    return reply


preview = UseCase(_preview)


def _take_draft(table: Table, ticket: str | None) -> None:
    if games.take_draft(table.db, table.row.id, table.caller.user_id, ticket) is None:
        raise Refusal("draft_gone")


class _Pending(NamedTuple):
    ticket: str
    draft: Draft


def _read_draft(ticket: str | None, level: int, keep: bool, table: Table) -> _Pending:
    found = games.draft(table.db, table.row.id, table.caller.user_id, ticket)
    if found is None:
        raise Refusal("draft_gone")
    draft = msgspec.json.decode(found[1], type=Draft)
    draft = replace(draft, to_level=level or draft.to_level, keep=keep or draft.keep)
    return _Pending(found[0], draft)


def _place(table: Table, pending: _Pending) -> Added | bool:
    """For a key, whether the party now knows of a door that it did not."""
    draft, scene = pending.draft, table.scene
    if not draft.dungeon:
        return door_rows.add(scene, draft.rows, draft.columns, keep=draft.keep)
    dungeon = new_level.dungeon_of(table)
    added = adopting.build(scene, draft.dungeon, dungeon, draft.to_level, keep=draft.keep)
    if added.moves:
        movement.set_scene(scene, added.level.start)
    return added


def _unchanged(table: Table) -> bool:
    places = table.places
    touched = table.doors.before or places.areas_before or places.passages_before
    return not touched and table.game == table.before


def _finish(table: Table, pending: _Pending, placed: Added | bool) -> Reply:
    key, scene = pending.draft, table.scene
    _take_draft(table, pending.ticket)
    if key.keep and _unchanged(table):
        return commit.answer(table, imports.NOTHING_NEW)
    if isinstance(placed, Added):
        return new_level.reply(table, placed, "Imported", keep=key.keep)
    # Only a map that 0.1.0 previewed has these three and no `dungeon`.
    if key.level:
        scene.update(settings=replace(scene.game.settings, level=key.level))
    if key.monsters:
        scene.update(monsters=key.monsters)
    if key.start:
        movement.set_scene(scene, key.start)
    told: PublicCard | None = None
    if key.start or placed:
        told = public_cards.of_place(table, "scene", table.game.area)
    return commit.privately(table, imports.imported(key), told)


async def _apply(
    call: Call, ticket: str | None = None, level: int = 0, keep: bool = False
) -> Reply:
    return await rehearsed(call, partial(_read_draft, ticket, level, keep), _place, _finish)


apply = UseCase(_apply)


@use_case(referee=True)
def discard(table: Table, ticket: str) -> Reply:
    _take_draft(table, ticket)
    return commit.answer(table, deletion.CANCELLED)


@use_case(referee=True, long=True)
def export(table: Table) -> Reply:
    doors = table.doors.every()
    data = door_key.write(doors)
    if len(data) > table.caller.file_limit:
        raise Refusal("export_too_large")
    return commit.answer(table, imports.door_key(data, len(doors)))
