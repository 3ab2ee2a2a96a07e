"""A lucky party that walks a whole level, knowing only what its cards say."""

import re


async def explore(server):
    """Returns the names of the areas visited."""
    ann = server.ann
    server.dice.always(search=1, shatter=100, knock=8)
    await ann("character add", name="Scout", caster_level=36)
    visited = set()

    async def through(door):
        if (await ann("door look", door=door)).buttons[0] != "Go through":
            await ann("cast", spell="knock", door=door)
        moved = await ann("party move", door=door)
        assert "The party" in moved, moved
        return moved

    async def visit(card):
        area = card.embed.footer.text.partition(" · ")[2]
        if area in visited:
            return
        visited.add(area)
        await ann("search")
        for door in await at_hand():
            await visit(await through(door))
            await through(door)

    async def at_hand():
        found = []
        for page in range(1, 99):
            listed = await ann("door list", page=page)
            found += re.findall(r"^\S+ (.+?): ", listed.text.partition("Elsewhere")[0], re.M)
            if "Elsewhere" in listed or "Next ▶" not in listed.buttons:
                return found
        raise AssertionError("the list never ends")

    await visit(await ann("party show"))
    return visited
