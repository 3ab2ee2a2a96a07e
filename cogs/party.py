"""`/party`"""

from collections.abc import Iterator

from discord.app_commands import Group

from bot.game.player import keys_and_levers, moving, party_acts
from bot.rules import limits
from cogs.support.builder import SlashCog
from cogs.support.options import DOOR, TURNS, text
from cogs.support.verbs import Verb, naming

UNTIL = TURNS.saying("How many turns; by default until everyone is fresh")
THROUGH = DOOR.saying("An open door to go through; with none, the party stays in its area")
TO = text(
    "to",
    "An exit's letter, or an area that the party has been in",
    limits.NAME,
    moving.destinations,
)


class Party(SlashCog):
    def declare(self) -> Iterator[Group]:
        yield self.group(
            "party",
            "The party as a whole",
            self.command("show", "Figures, fatigue, damage, area and turn", party_acts.show),
            self.command("rest", "Rest to recover from fatigue", party_acts.rest, UNTIL),
            self.command("move", "Move on, which takes a turn", moving.move, THROUGH, TO),
            self.command("take", "Take the keys in sight", keys_and_levers.take),
        )


VERBS = {
    "go": naming("door", moving.move),
    "rest": Verb(party_acts.rest.given(if_needed=True)),
}
