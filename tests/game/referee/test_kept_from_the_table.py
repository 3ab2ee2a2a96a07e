"""What the table must not be told."""

import pytest

from bot.cards.parts.card import PrivateCard, PublicCard
from bot.game.core import codec
from data import letters
from data.letters import Letter


@pytest.mark.parametrize(("party_in", "told"), [("Hall", True), ("Cell", True), ("Yard", False)])
async def test_a_removal_is_announced_only_where_the_party_can_see_it(server, party_in, told):
    await server.start()
    await server.ref("referee add", name="Elm", area="Hall", beyond="Cell")
    await server.ref("referee add", name="Yew", area="Yard")
    for area in ("Hall", party_in):
        await server.ref("referee scene", area=area)
    posts, log = len(server.posts()), (await server.ann("log")).text
    assert (await server.ref("referee remove", door="Elm")).private
    assert ["Elm" in each for each in server.posts()[posts:]] == [True] * told
    assert ((await server.ann("log")).text != log) == told


async def test_the_removal_of_a_hidden_door_is_not_announced(server):
    await server.start({"secret": True})
    posts = len(server.posts())
    await server.ref("referee remove", door="Oak")
    assert len(server.posts()) == posts and "Oak" not in await server.ann("log")


@pytest.mark.parametrize("mode", ["refereed", "solo"])
async def test_a_private_card_addressed_to_the_table_is_never_posted(server, mode):
    await server.start(mode=mode)
    posts = len(server.posts())
    for card in (PrivateCard("Trap", ("Darts",)), PublicCard("Time", ("Dust settles",))):
        letter = Letter(1, None, "table", server.table.id, codec.dump(card))
        await server.bot.desk.warden.store.write(lambda db, it=letter: letters.add(db, it))
    await server.restart()
    assert [each.text for each in server.posts()[posts:]] == ["Time\nDust settles"]
    assert "Darts" in await server.ref("referee inbox")
