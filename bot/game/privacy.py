"""Forgetting a user, and games whose home has gone."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.cards import deletion, marks
from bot.game import codec
from bot.game.call import Call, Reply, UseCase
from bot.rules.state import Game
from data import games, journal, letters, members
from data.games import GameRow
from data.store import Db

GRACE_SECONDS = 30 * 24 * 60 * 60


async def _forget(call: Call, confirm: bool = False) -> Reply:
    if not confirm:
        return Reply(deletion.ASK_TO_FORGET)
    user_id = call.caller.user_id

    def job(db: Db) -> None:
        for row in members.every_game_of(db, user_id):
            if members.count(db, row.id) == 1:
                games.delete(db, row.id)
            else:
                _forget_in(db, row, user_id)
        members.erase(db, user_id)

    await call.warden.store.write(job)
    await call.warden.store.flush_deleted()
    return Reply(deletion.FORGOTTEN)


forget = UseCase(_forget)


def _forget_in(db: Db, row: GameRow, user_id: int) -> None:
    game = codec.game(row.state)
    others = {each.id: each for each in game.figures if each.owner != user_id}

    def without(then: Game) -> Game:
        """A figure since handed to another player is theirs, in the past too."""
        kept = [
            replace(each, owner=others[each.id].owner) if each.owner == user_id else each
            for each in then.figures
            if each.owner != user_id or each.id in others
        ]
        return replace(then, figures=tuple(kept))

    games.save(db, row.id, codec.dump(without(game)))
    for depth, stored in journal.snapshots(db, row.id):
        before = codec.snapshot(stored)
        scrubbed = replace(before, game=without(before.game))
        journal.set_snapshot(db, row.id, depth, codec.dump(scrubbed))

    in_use = {each.name for each in others.values()}
    names = [name for owner, name in members.aliases_in(db, row.id) if owner == user_id]
    traces = [marks.user(user_id), *(marks.figure(name) for name in names if name not in in_use)]
    # The journal holds them as they are, while alerts and letters hold them inside JSON.
    for trace in {*traces, *(codec.dump(each)[1:-1] for each in traces)}:
        journal.redact(db, row.id, trace, marks.figure(deletion.FORGOTTEN_NAME))
    last = list(members.referees(db, row.id)) == [user_id]
    letters.dismiss(db, row.id, user_id, last_referee=last)


def sweep(channels: Mapping[int, set[int] | None], now: int, db: Db) -> None:
    """Delete the games whose server or channel has been gone for the whole of the grace period.

    `channels` has each of the bot's servers, with None for one that is in an outage.
    """
    for game_id, guild_id, channel_id, since in games.homes(db):
        known = channels.get(guild_id, set())
        if known is None or channel_id in known:
            if since is not None:
                games.set_missing(db, game_id, None)
        elif since is None:
            games.set_missing(db, game_id, now)
        elif now - since >= GRACE_SECONDS:
            games.delete(db, game_id)
