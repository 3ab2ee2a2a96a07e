import pytest

TABLE = "2d6 Encounter\n2-4 Ghouls (1d3)\n5-9 2d4 goblins\n10-11 A door slams.\n12 Pâté golem\n"
READ = "16.7% 1d3 × Ghouls\n66.7% 2d4 × goblins\n13.9% Event: A door slams.\n2.8% 1 × Pâté golem"


def filled(form):
    boxes = [each["component"] for each in form.modal["components"]]
    return {each["custom_id"]: each.get("value") or "" for each in boxes}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_a_file_is_listed_as_it_was_read(server, encoding):
    await server.start()
    data = TABLE.replace("\n", "\r\n").encode(encoding)
    reply = await server.ref("referee table", file=("table.txt", data))
    assert reply.private and READ in reply


async def test_what_cannot_be_read_changes_nothing(server):
    await server.start()
    ref, gap = server.ref, TABLE.replace("5-9", "6-9").encode()
    await ref.refused("Line 3", "referee table", file=("t", gap))
    await ref.refused("not text", "referee table", file=("t", b"\x89PNG...."))
    await ref.refused("empty", "referee table", file=("t", b" "))
    await ref.refused("limit is 1 MB", "referee table", file=("t", b"x" * (2**20 + 1)))
    await ref.refused("not both", "referee table", file=("t", b"imp"), entries="orc")
    await server.ann.refused("Only this game's referee", "referee table", file=("t", gap))


@pytest.mark.parametrize("word", ["none", "None.", "nothing", "house", "off", "-", "no monsters"])
async def test_none_is_no_monster(server, word):
    await server.start()
    await server.ref("referee table", entries="imp")
    assert "The house table is in use" in await server.ref("referee table", entries=word)


async def test_an_event_has_no_distance_surprise_or_reaction(server):
    await server.start()
    await server.ref("referee table", entries="A door slams.; No encounter")
    server.dice.next(wandering=[1, 1], monster=[2, 1])
    await server.ref("referee check")
    assert not server.ref.alerts()
    await server.ref("referee check")
    await server.ref("referee announce")
    for seen in (server.ref.alerts()[0], server.posts()[-1], await server.ref("referee log")):
        assert "A door slams." in seen
        assert not any(word in seen.text.lower() for word in ("away", "surprise", "reaction"))


async def test_a_levels_table_survives_its_form_and_an_export(server):
    await server.start()
    ref = server.ref
    await ref("referee table", entries="imp")
    await ref("referee table", level=2, file=("t", TABLE.encode()))
    before, form = server.state(), await ref("referee table", level=2)
    assert f"level 2\n{READ}" in await ref.fill(form, **filled(form))
    assert server.state() == before
    moved = ref.at(server.other)
    await moved("game import", file=(await ref("game export")).files[0])
    server.dice.always(wandering=1, monster=1)
    await moved("referee check")
    await moved("game settings", level=2)
    await moved("referee check")
    assert "imp" in ref.alerts()[-2] and "Ghouls" in ref.alerts()[-1]
    assert "The game's table is in use" in await moved("referee table", level=2, entries="none")


async def test_a_table_too_long_for_the_form_goes_out_and_back_as_a_file(server):
    await server.start()
    long = "\n".join(f"{n}. 1d6 {'very ' * 20}old ghosts" for n in range(1, 101))
    await server.ref("referee table", file=("t", long.encode()))
    before, reply = server.state(), await server.ref("referee table")
    assert "1.0% 1d6 × very" in await server.ref("referee table", file=reply.files[0])
    assert server.state() == before
