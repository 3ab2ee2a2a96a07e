"""Each button and form that 0.1.0 posted still does its act, with its id exactly as it was."""

import re
from pathlib import Path

import pytest

from tests.released.campaign import doors_of, game_of, press_id, send_form
from tests.released.surface import recorded

OAK = "Oak: the 2nd"  # a colon also parts the fields of an id


def test_this_file_tries_every_released_id():
    tried = set(re.findall(r'"dw:(\w+):\d', Path(__file__).read_text(encoding="utf-8")))
    assert tried == {*recorded("ids")["buttons"], *recorded("ids")["forms"]}


@pytest.mark.parametrize(
    ("button", "rules", "door", "field", "after"),
    [
        ("dw:kick:1:", "lakofka", {"strength": 1}, "state", "destroyed"),
        ("dw:bash:1:", "lakofka", {"strength": 1}, "state", "destroyed"),
        ("dw:force:1:", "simple", {}, "state", "open"),
        ("dw:lift:1:", "lakofka", {"kind": "portcullis", "strength": 1}, "state", "open"),
        ("dw:bend:1:", "lakofka", {"kind": "bars"}, "state", "destroyed"),
        ("dw:open:1:", "lakofka", {"state": "closed"}, "state", "open"),
        ("dw:close:1:", "lakofka", {"state": "open"}, "state", "closed"),
        ("dw:spike:1:", "lakofka", {"state": "open"}, "spike", "open"),
        ("dw:listen:1:", "lakofka", {}, "listened", (1,)),
        ("dw:go:1:", "lakofka", {"state": "open"}, "side", "far"),
    ],
)
async def test_a_button_acts_on_the_door_that_it_names(server, button, rules, door, field, after):
    await server.start(figure={"strength": 18}, rules=rules)
    await server.ref("referee add", name=OAK, **door)
    await server.ann("door look", door="Oak")
    server.dice.always(force=1, bend=6)
    other, reply = doors_of(server)["Oak"], await press_id(server.ann, button + OAK)
    doors = doors_of(server)
    assert not reply.private and getattr(doors[OAK], field) == after and doors["Oak"] == other
    assert button.split(":")[1] in reply.text.lower() or field == "side"


@pytest.mark.parametrize(
    ("button", "shows"),
    [
        ("dw:look:1:Ash", "barricaded"),
        ("dw:doors:1:1:", "Grille"),
        ("dw:keyed:1:1:Attic", "Yew"),
        ("dw:keyed:1:1:", "Chalk Moon door"),
        ("dw:inbox:1:1:", "the brass key"),
        ("dw:inbox:1:2:", "Inbox"),
        ("dw:cancel:1:", "Nothing was changed"),
    ],
)
async def test_a_button_shows_what_it_showed(old, button, shows):
    doors = doors_of(old)
    assert shows in await press_id(old.ref, button) and doors_of(old) == doors


@pytest.mark.parametrize("topic", recorded("commands")["help"]["topic"]["choices"])
async def test_a_help_button_opens_its_topic(server, topic):
    page = await server.ann("help", topic=topic)
    assert (await press_id(server.ann, f"dw:help:0:{topic}")).text == page.text


async def test_resume_rest_and_search(old):
    await press_id(old.ref, "dw:resume:1:")
    assert not game_of(old).paused
    await press_id(old.ann, "dw:rest:1:")
    assert not any(each.efforts for each in game_of(old).figures)
    old.dice.always(search=1)
    assert "Panel" in await press_id(old.ann, "dw:search:1:")


async def test_next_door(old):
    await press_id(old.ann.at(old.other), "dw:next:2:")
    assert len(doors_of(old, 2)) == 7


async def test_announce(old):
    await press_id(old.ref, "dw:announce:1:10")
    assert "2 × Ghoul, 20' away" in old.posts()[-1]


@pytest.mark.parametrize(("button", "state"), [("dw:yes:1:9", "closed"), ("dw:no:1:9", "locked")])
async def test_an_answer(old, button, state):
    await press_id(old.ref, button)
    assert doors_of(old)["Oak"].state == state
    assert old.sql("SELECT status FROM alerts WHERE id = 9") == [("done",)]


@pytest.mark.parametrize(("button", "added"), [("dw:import:1:", True), ("dw:discard:1:", False)])
async def test_a_preview(old, button, added):
    await press_id(old.bob, f"{button}1100000000000000116")
    assert ("Larch" in doors_of(old)) == added
    assert old.sql("SELECT * FROM drafts WHERE user_id = ?", old.bob.id) == []


async def test_delete(old):
    await press_id(old.ref, "dw:delete:1:")
    assert old.sql("SELECT id FROM games") == [(2,)]


async def test_forget(old):
    await press_id(old.ann, "dw:forget:0:")
    assert [each.name for each in game_of(old).figures] == ["Bors"]


async def test_making_a_figure(server):
    await server.start()
    assert (await press_id(server.bob, "dw:newcomer:1:")).modal
    typed = {"name": "Bors", "kind": "dwarf", "strength": "15", "constitution": "", "wisdom": "7"}
    await send_form(server.bob, "dw:join:1:", **typed)
    bors = game_of(server).figures[-1]
    assert (bors.name, bors.owner, bors.kind) == ("Bors", server.bob.id, "dwarf")
    assert (bors.strength, bors.constitution, bors.wisdom) == (15, 10, 7)


async def test_the_referees_forms(server):
    await server.start()
    preview = await send_form(server.ref, "dw:paste:1:", text="name,strength\nLarch,9")
    await server.ref.press(preview, "Import")
    assert doors_of(server)["Larch"].strength == 9
    await send_form(server.ref, "dw:table:1:", entries="2d4 goblins\nogre")
    assert [each.name for each in game_of(server).monsters] == ["goblins", "ogre"]
