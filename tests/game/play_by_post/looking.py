"""Ways to see what a game has come to."""

from msgspec.structs import replace

from bot.game.admin import game_file
from bot.game.core import codec
from tests.cogs.test_mentions import notified


def stored(server):
    return codec.game(server.sql("SELECT state FROM games ORDER BY id")[0][0])


def last_notified(server):
    return notified(server)[-1]


async def export_file(server):
    ((name, data),) = (await server.ref("game export")).files
    return name, data


async def export_less_log(server):
    return replace(game_file.unpack((await export_file(server))[1]), log=[])


def assert_within_limits(seen):
    ids = [each.custom_id for row in seen.message.components for each in row.children]
    assert len(seen.embed) <= 6000 and len(seen.embed.description) <= 4096
    assert len(seen.message.components) <= 5 and len(set(ids)) == len(ids)
