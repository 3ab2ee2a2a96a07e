"""Two dungeons that differ only in secrets give players the same words, letters and pictures."""

import json
import random
import zlib

import pytest

from tests.importers import maps
from tests.server import Seen, serving

# The rich map has a room behind a secret door, and a larger one behind a door that never opens.
RICH_PLAN = """
###################
#111#222#333#######
#111^222b333#######
#111#222#333#######
##c###^############
##S........f4444444
############4444444
###################
""".replace("4\n", "#\n")
BARE_PLAN = RICH_PLAN.replace("b", "#").replace("3", "#").replace("444444", "44####")
SECRETS = {
    "occupants": "a mimic",
    "lurking": True,
    "trap": "a pit",
    "hidden": "a purse",
    "note": "gold",
}
TYPED = "name,description,open_to,ref\nHall,Dusty.,Store (east); Well,{}\nStore,Bare.,Well,{}\n"
TYPED_DOORS = "name,area,beyond,wall,state,secret,strength\n"
RICH_DOORS = """\
Panel,Hall,Crypt,north,closed,yes,9
Iron,Hall,Vault,west,locked,no,199
Slab,Store,Well,north,closed,yes,9
Oak,Store,Yard,south,closed,no,9
Lid,Vault,Crypt,east,open,no,9
"""
BARE_DOORS = "Oak,Store,Yard,south,closed,no,9\nIron,Hall,Attic,west,barred,no,190\n"
# In the rich game everything is there and the party misses it; in the bare one, the reverse.
UNSEEN = {True: {"search": 6, "trap springs": 1}, False: {"search": 1, "trap springs": 6}}
ALWAYS = {"wandering": 6, "listen": 6, "open": 100}


async def from_a_map(server, rich):
    plan = json.loads(maps.donjon(plan=RICH_PLAN if rich else BARE_PLAN))
    for room in filter(None, plan["rooms"]):
        room.pop("contents", None)
    await server.load(json.dumps(plan))
    [(held,)] = server.sql("SELECT key FROM doors WHERE body LIKE '%wizard-lock%'")
    await server.ref("referee edit", door=held, strength=200 if rich else 150)
    return ["1", "2"]


async def typed(server, rich):
    await server.load(TYPED_DOORS + (RICH_DOORS if rich else BARE_DOORS))
    await server.load(TYPED.format(*([7, 3] if rich else [1, 2])))
    await server.ref("referee scene", area="Hall")
    return ["Store", "Well"]


def as_seen(reply):
    if not isinstance(reply, Seen):
        return reply
    embed = reply.embed.to_dict()
    embed.pop("image", None)  # its address has an id that the simulator deals
    components = [row.to_dict() for row in reply.message.components]
    alts = [each.description for each in reply.message.attachments]
    return embed, components, reply.private, reply.files, alts


async def what_players_see(path, dungeon, rich):
    async with serving(path) as server:
        chance, step, ann, fixed = random.Random(1), 0, server.ann, UNSEEN[rich] | ALWAYS
        server.dice.face = lambda sides, label: min(
            sides, fixed.get(label) or zlib.crc32(f"{step} {label}".encode()) % sides + 1
        )
        await server.ref("game start")
        await ann("character add", name="Brunhild", strength=13)
        for area in await dungeon(server, rich):
            if rich:
                await server.ref("area edit", area=area, **SECRETS)
        await server.ref("game settings", doors_behind="yield")
        seen = []
        for step in range(50):  # noqa: B007
            kind = chance.random()
            if kind < 0.5:
                card = await ann("look")
                seen += [card, card := await ann.press(card, chance.choice(card.buttons))]
                for _ in range(2 * bool(card.buttons)):
                    eager = [each for each in ("Open", "Go through") if each in card.buttons]
                    seen.append(pressed := await ann.press(card, (eager or card.buttons)[0]))
                    card = pressed if pressed.buttons else card
            elif kind < 0.8:
                seen.append(offered := await ann.complete("party move", "to"))
                seen.append(await ann("party move", to=chance.choice([*offered, "Vault", "3"])))
            else:
                seen.append(await ann(chance.choice(["map", "search", "door list", "party take"])))
        seen += [await ann("log", count=1000), *server.posts()]
        return [as_seen(each) for each in seen], " ".join(map(repr, server.ref.alerts()))


@pytest.mark.parametrize("dungeon", [from_a_map, typed])
async def test_players_see_the_same_in_both(tmp_path, dungeon):
    rich, alerts = await what_players_see(tmp_path / "rich.db", dungeon, True)
    bare, _ = await what_players_see(tmp_path / "bare.db", dungeon, False)
    assert "mimic" in alerts and "Trap sprung" in alerts
    for one, other in zip(rich, bare, strict=True):
        assert one == other
    pictures = {each[3][0][1] for each in rich if isinstance(each, tuple) and each[3]}
    assert len(pictures) > 5 and "The party walks through" in repr(rich)
