import pytest

from bot.importers import detect
from data import bundled
from tests.explorer import explore
from tests.importers import maps


async def test_a_preview_changes_nothing_and_the_import_is_one_undoable_act(server):
    await server.start({"note": "Kept", "strength": 15})
    before, posts = server.state(), len(server.posts())
    key = b"Door,State,Str,Colour\noak,locked,,red\nAsh,closed,40,blue"
    preview = await server.ref("referee import", file=("key.json", key))
    assert preview.private and server.state() == before
    for fact in ("2 doors", "1 new", "Changing: Oak", "Ash: closed", "Colour", "above the usual"):
        assert fact in preview
    await server.restart()
    assert "2 doors" in await server.ref.press(preview, "Import")
    oak = await server.ref("referee show", door="Oak")
    assert all(each in oak for each in ("State: locked", "Strength: 12", "Note: Kept"))
    assert await server.ann.complete("door kick", "door") == ["oak"]
    assert len(server.posts()) == posts
    await server.ref.refused("has been used", "referee import", confirm=True)
    await server.ref("referee undo")
    assert server.state() == before


async def test_pasted_cells_can_be_imported_with_no_button_or_cancelled(server):
    await server.start()
    ref = server.ref
    await ref.fill(await ref("referee import"), text="name\tvisible\nAsh\tyes")
    await ref("referee import", confirm=True)
    assert "Ash" in server.posts()[-1]
    await ref.press(await ref.fill(await ref("referee import"), text="name\nElm"), "Cancel")
    await ref.refused("has been used", "referee import", confirm=True)


BAD_FILES = {
    "cut short": maps.donjon()[:-40],
    "nested too deeply": b"[" * 100_000,
    "an image": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "empty": b"",
    "duplicate": b"name\nAsh\nash",
    "too large": b"name\n" + b"x" * 10 * 2**20,
    "as CSV": b"PK\x03\x04" + bytes(100),
    "neither a donjon map": b'{"doors": 1}',
    "no doors": b"name,state",
    "/game import": b'{"format": "doorwarden-game", "game": {}}',
}


@pytest.mark.parametrize("cause", BAD_FILES)
async def test_a_bad_file_names_the_cause_and_changes_nothing(server, cause):
    await server.start()
    await server.ref.refused(cause, "referee import", file=("doors.csv", BAD_FILES[cause]))


async def test_the_largest_game_lists_and_autocompletes_and_an_import_is_all_or_nothing(server):
    await server.start()
    ref = server.ref
    names = [f"{number:05}{'*' * 55}" for number in range(14_998)]
    await server.load("name,visible\n" + "\n".join(f"{name},yes" for name in names))
    preview = await ref("referee import", file=("key", b"name\nAsh"))
    await ref("referee add", name="Last")
    assert "at most 15,000 doors" in await ref.press(preview, "Import")
    await ref.refused("at most 15,000 doors", "referee add", name="One more")
    await ref.refused("at most 15,000 doors", "referee import", file=("key", b"name\nAsh"))
    assert len(await server.ann.complete("door kick", "door")) == 25
    assert await server.ann.complete("door kick", "door", "14997") == [names[-1]]
    for seat, command in [(ref, "referee list"), (server.ann, "door list")]:
        second = await seat.press(await seat(command), "Next ▶")
        assert "(2 of 1000)" in second and names[15] in second and not second.files
        assert "Oak" in await seat(command, page=9999)


async def test_an_exported_key_imports_back_to_the_same_doors(server):
    await server.ref("game start")
    await server.load(bundled.table("sample.csv"))
    await server.ref("referee add", name="=cmd()", state="destroyed", bracers="9, 12", note='"a";b')
    ((name, key),) = (await server.ref("referee export")).files
    there = server.ref.at(server.other)
    await there("game start")
    await server.load(key, there)
    assert (await there("referee export")).files == [(name, key)] and b"'=cmd()" in key
    assert "0 existing doors would change" in await there("referee import", file=(name, key))


@pytest.mark.parametrize("rules", ["lakofka", "simple"])
@pytest.mark.parametrize("data", [maps.donjon(), maps.watabou()], ids=["donjon", "Watabou"])
async def test_a_party_can_walk_a_whole_map_with_the_referee_away(server, data, rules):
    await server.ref("game start", rules=rules)
    await server.load(data)
    names = {area.name for area in detect.read(data).dungeon.areas}
    assert await explore(server) == names | {"Outside"}
    seen = " ".join(each.text for each in server.posts())
    assert not any(each in seen for each in ("Goblin", "needle", "dragon", "DC ", "Locked"))


async def test_a_map_brings_its_level_and_wandering_table(server):
    await server.ref("game start")
    await server.load(maps.donjon())
    assert "level: 3" in await server.ref("game settings")
    server.dice.next(wandering=1)
    await server.ref("referee check")
    assert "2 × Ghoul" in server.ref.alerts()[0]
