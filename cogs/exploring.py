"""`/search`"""

from collections.abc import Iterator

from bot.game.player import party_acts
from bot.rules import limits
from bot.rules.model import door_fields
from cogs.support.builder import Command, SlashCog
from cogs.support.options import CHARACTER, HELPERS, choice, number
from cogs.support.verbs import Verb

SEARCH = (
    choice("wall", "One wall; by default the whole area", door_fields.CHOICES["wall"][:-1]),
    number("squares", "How many 10' squares to cover", 1, limits.MAX_SQUARES),
    CHARACTER,
    HELPERS,
)


class Exploring(SlashCog):
    def declare(self) -> Iterator[Command]:
        yield self.command("search", "Search for secret doors", party_acts.search, *SEARCH)


VERBS = {"search": Verb(party_acts.search)}
