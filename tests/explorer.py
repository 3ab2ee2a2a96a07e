"""A lucky party that explores a whole level by its buttons, knowing only what its cards say."""

import re

_EXIT = re.compile(r"^([A-Z]+) [^\w\s]+ (?:(.+?): )?(.*)$", re.MULTILINE)


def area_of(card):
    return card.embed.footer.text.split(" · ")[1]


class Explorer:
    """With `referee`, a door that will not open is opened by an edit; otherwise by Knock."""

    def __init__(self, server, seat=None, *, referee=None):
        self.server, self.seat, self.referee = server, seat or server.ann, referee
        self.visited = []

    async def exits(self):
        """The card, and for each letter its door and what is said of it."""
        card = await self.seat("look")
        return card, {letter: (door, said) for letter, door, said in _EXIT.findall(card.text)}

    async def _open(self, door):
        if self.referee:
            await self.referee("referee edit", door=door, state="open")
        else:
            await self.seat("cast", spell="knock", door=door)

    async def take(self, letter):
        card, exits = await self.exits()
        door, said = exits[letter]
        label = next(each for each in card.buttons if each == door or each.startswith(f"{letter} "))
        if door and "shut" in said:
            await self._open(door)
            card = await self.seat("look")
        went = await self.seat.press(card, label)
        if "Go through" in went.buttons:
            went = await self.seat.press(went, "Go through")
        assert not went.private, went
        return area_of(went)

    async def _walk(self, to):
        for _ in range(200):
            card = await self.seat("party move", to=to)
            if area_of(card) == to:
                return
            if held := re.search(r"The way through (.+) is held", card.text):
                await self._open(held[1])
        raise AssertionError(f"the party never reaches {to}")

    async def visit(self, area):
        self.visited.append(area)
        await self.seat("search")
        for letter, (_, said) in (await self.exits())[1].items():
            if ", to " in said:
                continue
            beyond = await self.take(letter)
            if beyond not in self.visited:
                await self.visit(beyond)
            if beyond != area:
                await self._walk(area)


async def explore(server, **how):
    """Returns the names of the areas visited."""
    server.dice.always(search=1, shatter=100, knock=8)
    await server.ann("character add", name="Scout", caster_level=36)
    explorer = Explorer(server, **how)
    await explorer.visit(area_of(await server.ann("look")))
    return set(explorer.visited)
