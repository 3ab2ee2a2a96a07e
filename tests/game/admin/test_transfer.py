import gzip
import json

import pytest

from bot.game.admin import game_file
from data import bundled


async def played(server):
    await server.start(
        {"strength": 11, "magic": "wizard-lock", "state": "locked"},
        {"strength": 16, "constitution": 13, "caster_level": 1},
        name="Keep",
    )
    await server.load(bundled.table("sample.csv"))
    await server.ref("game settings", kick="hard", alerts_channel=server.private_channel("den"))
    await server.ref("referee table", entries="1d4 ghouls")
    await server.ref("referee scene", area="Gatehouse")
    await server.ann("door spike", door="Oak", position="shut")
    await server.ann("door kick", door="Oak door", times=4)
    await server.ann("door unlock", door="Oak", how="a key")
    await server.ann("roll", dice="d6", visibility="referee")
    return (await server.ref("game export")).files[0]


async def test_a_game_plays_on_identically_in_another_channel(server):
    file = await played(server)
    await server.ref("game settings", alerts_by_dm=True)
    await server.ref("referee undo")
    assert (await server.bob.at(server.other)("game import", file=file)).private
    assert "A game moves here" in server.posts(server.other)[0]

    async def play_on(referee, ann):
        server.dice.random.seed(5)
        cards = [await referee("referee show", door="Oak")]
        for command, options in [
            ("door bash", {"door": "Oak door", "times": 9}),
            ("search", {}),
            ("cast", {"spell": "knock", "door": "Oak"}),
            ("party rest", {}),
            ("door list", {}),
            ("party show", {}),
        ]:
            cards.append(await ann(command, **options))
        cards += [await referee("referee answer", works=True), await referee("referee list")]
        return [(each.text, each.buttons) for each in cards]

    here = await play_on(server.ref, server.ann)
    assert here == await play_on(server.bob.at(server.other), server.ann.at(server.other))
    assert "hammers in a spike" in await server.ann.at(server.other)("log", count=50)


async def test_a_file_names_no_referee_and_no_alerts_channel(server):
    name, data = await played(server)
    den = server.guild.channels["den"]
    assert str(server.ref.id).encode() not in data and str(den.id).encode() not in data
    forged = json.loads(data) | {"referees": [server.ref.id]}
    forged["game"]["settings"]["alerts_channel"] = den.id
    bob = server.bob.at(server.other)
    await bob("game import", file=(name, json.dumps(forged).encode()))
    settings = await bob("game settings")
    assert "none (DMs)" in settings and f"Refereed by <@{bob.id}>." in settings
    await server.ref.at(server.other).refused("Only this game's referee", "referee list")


async def test_a_large_game_travels_compressed(server, monkeypatch):
    monkeypatch.setattr(game_file, "PLAIN_BYTES", 100)
    file = await played(server)
    assert file[0] == "game.json.gz"
    await server.bob.at(server.other)("game import", file=file)
    assert "Oak door" in await server.bob.at(server.other)("referee list")


def changed(path, value):
    def change(data):
        whole = node = json.loads(data)
        for step in path[:-1]:
            node = node[step]
        node[path[-1]] = value
        return json.dumps(whole).encode()

    return change


DAMAGE = [
    ("damaged", lambda data: data[:-30]),
    ("empty", lambda data: b""),
    ("not a file from", lambda data: b"name\nOak"),
    ("not a file from", lambda data: b'{"rects": []}'),
    ("nested too deeply", lambda data: b'{"a":' + b"[" * 100_000),
    ("too large", lambda data: gzip.compress(bytes(65 * 2**20), 1)),
    ("newer", changed(["version"], game_file.VERSION + 1)),
    ("0 to 200", changed(["doors", 0, "strength"], 999)),
    ("damaged", changed(["doors", 0, "state"], "ajar")),
    ("share a name", changed(["doors", 1, "name"], "OAK")),
    ("3 to 18", changed(["game", "figures", 0, "constitution"], 2)),
    ("number of dice", changed(["game", "monsters", 0, "number"], "9999d6")),
    ("damaged", changed(["log", 0, "dice"], [1])),
    ("counter", changed(["game", "clock"], 10**9)),
]


async def test_a_bad_game_file_names_the_cause_and_changes_nothing(server):
    name, data = await played(server)
    await server.ref.refused("already a game", "game import", file=(name, data))
    await server.bob.in_dm.refused("must be solo", "game import", file=(name, data))
    bob = server.bob.at(server.other)
    await bob.refused("Attach the file", "game import")
    for cause, damage in DAMAGE:
        await bob.refused(cause, "game import", file=(name, damage(data)))


@pytest.mark.parametrize(("label", "games"), [("Delete", 0), ("Cancel", 1)])
async def test_delete_asks_first(server, label, games):
    await played(server)
    asked = await server.ref("game delete")
    assert asked.private and len(server.sql("SELECT * FROM games")) == 1
    await server.ref.press(asked, label)
    for table in ("games", "doors", "journal", "undo", "alerts", "members", "aliases"):
        assert bool(server.sql(f"SELECT * FROM {table}")) == bool(games)


@pytest.mark.parametrize("mode", ["refereed", "solo"])
async def test_the_reply_to_an_import_never_shows_the_channel_its_file(server, mode):
    await server.start(mode=mode)
    (file,) = (await server.ref("game export")).files
    assert (await server.ref.at(server.other)("game import", file=file)).private
    assert "A game moves here" in server.posts(server.other)[-1]
