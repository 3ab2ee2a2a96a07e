"""A press does what its card says, or nothing."""

import pytest


async def unchanged_by(server, seat, card, label, cause):
    before = server.contents()
    reply = await seat.press(card, label)
    assert reply.private and cause in reply, reply
    assert server.contents() == before


@pytest.mark.parametrize("places", [{}, {"area": "Hall", "beyond": "Cell"}])
async def test_a_second_press_of_go_through_does_not_walk_the_party_back(server, places):
    await server.start({"state": "destroyed", **places})
    await server.ref("referee scene", area="Hall")
    card = await server.ann("door look", door="Oak")
    assert not (await server.ann.press(card, "Go through")).private
    await unchanged_by(server, server.ann, card, "Go through", "has moved since")


async def test_a_blow_is_not_struck_from_the_other_side(server):
    await server.start()
    card = server.posts()[-1]
    await server.ref("referee edit", door="Oak", state="open")
    await server.ann("party move", door="Oak")
    await unchanged_by(server, server.ann, card, "Kick", "has moved since")


async def test_a_rest_button_spends_no_time_once_it_is_stale(server):
    await server.start({"strength": 99})
    spent = await server.ann("door kick", times=20)
    refusal = await server.ann("door kick")
    assert "rests for" in await server.ann.press(refusal, "Rest")
    await unchanged_by(server, server.ann, refusal, "Rest", "Nobody needs a rest")
    await server.ann("door kick")
    await unchanged_by(server, server.ann, spent, "Rest", "from before turn")


async def test_help_joins_in_and_a_joint_card_keeps_its_helper(server):
    await server.start({"strength": 99})
    await server.bob("character add", name="Bors")
    alone = await server.ann("door kick")
    await unchanged_by(server, server.ann, alone, "Help", "already at it")
    joint = await server.bob.press(alone, "Help")
    assert "Brunhild and Bors kick together" in joint and "Help" not in joint.buttons
    assert "Brunhild and Bors throw their shoulders" in await server.ann.press(joint, "Bash")
    await server.ann("character remove", character="Brunhild")
    await unchanged_by(server, server.bob, joint, "Bash", "party has changed")


async def test_a_hirelings_card_keeps_the_hireling(server):
    await server.start({"strength": 99})
    await server.ann("character add", name="Pip")
    card = await server.ann("door kick", character="Pip")
    assert "Pip kicks" in await server.ann.press(card, "Kick")


async def test_the_longest_button_id_fits(server):
    await server.start({"strength": 199})
    await server.ref("referee edit", door="Oak", name="O" * 60, area="Hall")
    await server.ref("referee scene", area="Hall")
    for number in range(49):
        await server.ann("character add", name=f"F{number}")
    card = await server.ann("door kick", door="O", character="F48")
    ids = [each.custom_id for row in card.message.components for each in row.children]
    assert "Help" in card.buttons and max(map(len, ids)) <= 100 - 5  # room for game 999,999


async def test_a_join_card_names_and_acts_on_the_door_that_was_pressed(server):
    await server.start({"strength": 99})
    oak = server.posts()[-1]
    await server.ref("referee add", name="Ash")
    joined = await server.bob.fill(await server.bob.press(oak, "Kick"), name="Bors")
    assert "try Oak" in joined
    assert "Kick · Oak" in await server.bob.press(joined, "Kick")


async def test_a_refused_join_form_comes_back_filled_in(server):
    await server.start()
    form = await server.bob.press(server.posts()[-1], "Kick")
    typed = {"name": "Bo|rs: the Bold", "kind": "dwarf", "strength": "31", "wisdom": "9"}
    again = await server.bob.press(await server.bob.fill(form, **typed), "Try again")
    boxes = [each["component"] for each in again.modal["components"]]
    assert {box["custom_id"]: box["value"] for box in boxes if box.get("value")} == typed


async def test_a_door_that_the_party_has_blocked_offers_clear(server):
    await server.start({"state": "closed"})
    spiked = await server.ann("door spike", position="shut")
    cleared = await server.ann.press(spiked, "Clear")
    assert "clears away" in cleared and "Clear" not in cleared.buttons
