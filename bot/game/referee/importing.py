"""Door keys and maps: previewed, then applied whole; and the door key going out."""

from functools import partial
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from bot.cards import referee_doors
from bot.cards.admin import deletion, imports
from bot.cards.parts.card import PublicCard
from bot.game.core import codec, commit, public_cards
from bot.game.core.rehearsal import rehearsed
from bot.game.core.request import Call, Reply, Upload, UseCase
from bot.game.core.session import Table, study, transact, use_case
from bot.importers import detect, door_key
from bot.importers.contents import Key, require_size
from bot.rules import limits
from bot.rules.actions import edit_doors, movement
from bot.rules.model import door_fields
from bot.rules.model.doors import Door
from bot.rules.refusal import Refusal
from bot.rules.text import key as name_key
from data import games

Row = dict[str, Any]


def _changes(door: Door, row: Row, key: Key) -> Row:
    """A column that the file lacks leaves its field alone; a blank cell means the default."""
    kept = {name: getattr(door, name) for name in ("kind", "material") if name not in key.columns}
    fresh = door_fields.new_door(kept | row)
    values = {name: getattr(fresh, name) for name in (*key.columns, *row)}
    return values | {"visible": row.get("visible", door.visible)}


def _previewed(table: Table, content: bytes | str) -> tuple[Reply, str]:
    existing = table.doors.every()
    if isinstance(content, str):
        key = detect.read_text(content, existing)
    else:
        key = detect.read(content, existing)
    if not key.rows:
        raise Refusal("no_doors")
    by_name = {name_key(door.name): door for door in existing}
    new, matched = [], []
    for row in key.rows:
        if door := by_name.get(name_key(row["name"])):
            matched.append((door, door_fields.changed(door, _changes(door, row, key))))
        else:
            new.append(door_fields.new_door(row))
    if len(existing) + len(new) > limits.MAX_DOORS:
        raise Refusal("too_many_doors", most=limits.MAX_DOORS)
    game, warnings = table.game, key.warnings
    if not game.solo:
        arriving = [*new, *(after for _, after in matched)]
        warnings = warnings + referee_doors.strength_warnings(
            arriving, key.level or game.settings.level
        )
    card = imports.preview(key, game, new, matched, warnings, str(table.caller.interaction_id))
    return commit.answer(table, card), codec.dump(replace(key, warnings=[]))


async def _preview(
    call: Call, file: Upload | None = None, text: str | None = None, confirm: bool = False
) -> Reply:
    if confirm and file is None:
        return await apply.run(call)
    form = await transact(call, lambda at: commit.answer(at, imports.PASTE_FORM), referee=True)
    if file:
        require_size(file.size)
    content = await file.read() if file else text
    if content is None:
        return form
    reply, draft = await study(call, partial(_previewed, content=content), referee=True)
    user_id, ticket = call.caller.user_id, str(call.caller.interaction_id)
    await transact(
        call, lambda at: games.keep_draft(at.db, at.row.id, user_id, ticket, draft), referee=True
    )
    return reply


preview = UseCase(_preview)


def _take_draft(table: Table, ticket: str | None) -> str:
    draft = games.take_draft(table.db, table.row.id, table.caller.user_id, ticket)
    if draft is None:
        raise Refusal("draft_gone")
    return draft


class _Draft(NamedTuple):
    ticket: str
    key: Key


def _read_draft(ticket: str | None, table: Table) -> _Draft:
    found = games.draft(table.db, table.row.id, table.caller.user_id, ticket)
    if found is None:
        raise Refusal("draft_gone")
    return _Draft(found[0], msgspec.json.decode(found[1], type=Key))


def _place(table: Table, draft: _Draft) -> bool:
    """True if the party now knows of a door that it did not."""
    key, scene = draft.key, table.scene
    by_name = {name_key(door.name): door for door in table.doors.every()}
    revealed = False
    for row in key.rows:
        if before := by_name.get(name_key(row["name"])):
            door = edit_doors.edit(scene, before, _changes(before, row, key))
        else:
            door = edit_doors.place(scene, door_fields.new_door(row))
        revealed |= door.visible and not (before and before.visible)
    return revealed


def _finish(table: Table, draft: _Draft, revealed: bool) -> Reply:
    key, scene = draft.key, table.scene
    _take_draft(table, draft.ticket)
    if key.level:
        scene.update(settings=replace(scene.game.settings, level=key.level))
    if key.monsters:
        scene.update(monsters=key.monsters)
    told: PublicCard | None = None
    if key.start:
        movement.set_scene(scene, key.start)
    if key.start or revealed:
        told = public_cards.of_place(table, "scene", table.game.area)
    return commit.privately(table, imports.imported(key), told)


async def _apply(call: Call, ticket: str | None = None) -> Reply:
    return await rehearsed(call, partial(_read_draft, ticket), _place, _finish)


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
