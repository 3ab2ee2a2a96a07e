"""Carrying a whole game to another channel or host."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Raw

from bot.cards import imports
from bot.game import archive, codec, founding, outcome
from bot.game.archive import Archive, FiledAlert
from bot.game.call import Call, Reply, Upload, UseCase
from bot.game.doormap import row_of
from bot.game.table import Table, use_case
from bot.keys.key import MAX_BYTES, require_size
from bot.rules.refusal import Refusal
from data import alerts, doors, games, journal, members
from data.store import Db

T = TypeVar("T")
ROWS_AT_A_TIME = 500


@use_case(referee=True, long=True)
def export(table: Table) -> Reply:
    db, game_id = table.db, table.row.id
    whole = Archive(
        archive.FORMAT,
        archive.VERSION,
        table.game,
        table.doors.every(),
        [
            archive.Entry(each.turn, each.public, each.secret, Raw(each.dice), bool(each.undone))
            for each in journal.every(db, game_id)
        ],
        [FiledAlert(each.status, codec.alert(each.body)) for each in alerts.every(db, game_id)],
        members.aliases_in(db, game_id),
    )
    file = archive.pack(whole, min(table.caller.file_limit, MAX_BYTES))
    return outcome.answer(table, imports.game_file(file))


def _slices(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[at : at + ROWS_AT_A_TIME] for at in range(0, len(items), ROWS_AT_A_TIME))


def _writes(whole: Archive, game_id: int) -> Iterator[Callable[[Db], None]]:
    """Many small transactions, so that other games' acts get their turns in between."""

    def add_alerts(db: Db, some: Sequence[FiledAlert]) -> None:
        for each in some:
            alerts.add(db, game_id, None, each.status, codec.dump(each.alert))

    for some_doors in _slices(whole.doors):
        yield partial(doors.put, game=game_id, rows=map(row_of, some_doors))
    for some in _slices(whole.log):
        entries = (
            journal.Entry(
                each.turn, each.public, each.secret, bytes(each.dice).decode(), each.undone
            )
            for each in some
        )
        yield partial(journal.extend, game=game_id, entries=entries)
    for some_alerts in _slices(whole.alerts):
        yield partial(add_alerts, some=some_alerts)
    owned = [*whole.aliases, *((each.owner, each.name) for each in whole.game.figures)]
    for some_owned in _slices(owned):
        yield partial(members.add_aliases, game_id=game_id, owned=some_owned)


async def _import(call: Call, file: Upload | None = None) -> Reply:
    store = call.warden.store
    if file is None:
        raise Refusal("game_file_needed")
    require_size(file.size)
    data = await file.read()
    async with call.warden.long_job(call.caller.channel_id):
        whole = await asyncio.to_thread(archive.unpack, data)
        await store.write(lambda db: founding.require_vacancy(db, call.caller, whole.game))
        game_id = await store.write(lambda db: games.stage(db, codec.dump(whole.game)))
        try:
            for write in _writes(whole, game_id):
                await store.write(write)
            return await store.write(
                lambda db: founding.seat(db, call, game_id, whole.game, imported=True)
            )
        except Exception:
            await store.write(lambda db: games.delete(db, game_id))
            raise


import_game = UseCase(_import)
