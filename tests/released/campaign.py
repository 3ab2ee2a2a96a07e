"""The campaign in fixtures/released, and the messages that 0.1.0 left in Discord.

Game 1, Keep, is in #table, refereed by Ref and Bob, and paused. Its party is in the Hall, and its
first five doors came from donjon.json. Game 2, Alone, is Ann's solo game in #other, and its first
five came from watabou.json. game.json, solo-game.json and doors.csv are their exports.
"""

import gzip
import sqlite3
from contextlib import closing

import discord
from simcord.actors import _dispatch_actor_interaction

from bot.game.core import codec
from tests.released.surface import RELEASED

STORED_IDS = {
    "guild": 1100000000000000001,
    "table": 1100000000000000004,
    "other": 1100000000000000005,
    "ref": 1100000000000000007,
    "ann": 1100000000000000009,
    "bob": 1100000000000000011,
    "den": 1100000000000000012,
}


def upload(name):
    return name, (RELEASED / name).read_bytes()


def unpack_database(path):
    path.write_bytes(gzip.decompress((RELEASED / "database.sqlite.gz").read_bytes()))
    return path


def tables(path):
    """Every row of every table, as a dict of its columns."""
    with closing(sqlite3.connect(path)) as db:
        db.row_factory = sqlite3.Row
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: list(map(dict, db.execute(f"SELECT * FROM {name}"))) for (name,) in names}


async def resume(server):
    """Restart on the released database, with its Discord ids swapped for this server's."""
    server.den = server.private_channel("den")
    server.path = unpack_database(server.path.with_name("released.db"))
    columns = [(name, column) for name, rows in tables(server.path).items() for column in rows[0]]
    with closing(sqlite3.connect(server.path)) as db, db:
        for table, column in columns:
            swap = f"UPDATE {table} SET {column} = replace({column}, :old, :new)"
            db.executemany(
                f"{swap} WHERE instr({column}, :old)",
                [{"old": old, "new": getattr(server, who).id} for who, old in STORED_IDS.items()],
            )
    await server.restart()


async def press_id(seat, custom_id):
    """Press a button that an older bot posted with this id."""
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label="Old", custom_id=custom_id))
    view.stop()
    channel = seat.server.bot.get_channel(seat.channel.id)
    return seat._reply(await seat.member.click(await channel.send(view=view), label="Old"))


async def send_form(seat, custom_id, **typed):
    """Send a form that an older bot opened with this id."""
    kind = discord.ComponentType
    boxes = [{"type": kind.text_input.value, "custom_id": k, "value": v} for k, v in typed.items()]
    labels = [{"type": kind.label.value, "component": each} for each in boxes]
    data = {"custom_id": custom_id, "components": labels}
    sent = discord.InteractionType.modal_submit.value
    return seat._reply(await _dispatch_actor_interaction(seat.member, sent, seat.channel, data))


def doors_of(server, game=1):
    rows = server.sql("SELECT body FROM doors WHERE game_id = ? ORDER BY id", game)
    return {door.name: door for door in (codec.door(body) for (body,) in rows)}


def game_of(server, game=1):
    return codec.game(server.sql("SELECT state FROM games WHERE id = ?", game)[0][0])
