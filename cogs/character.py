"""`/character`"""

from collections.abc import Iterator

from discord.app_commands import Group

from bot.game import characters
from bot.rules import limits
from bot.rules.figures import FOLK, RANGES
from cogs.options import CHARACTER, choice, number, person, text
from cogs.slash import Option, SlashCog


def _score(name: str, description: str) -> Option:
    return number(name, description, *RANGES[name])


NAME = text("name", "The figure's name", limits.FIGURE_NAME)
SHEET = (
    choice("kind", "Human by default", tuple(FOLK)),
    _score("strength", "10 by default"),
    _score("constitution", "Sets how soon they tire; 10 by default"),
    _score("wisdom", "Helps to listen and search; 10 by default"),
    _score("caster_level", "0, the default, casts nothing"),
)
CONDITION = (
    _score("weakened", "Points off strength while wounded"),
    _score("damage", "The tally of damage taken at doors"),
    person("owner", "Hand the figure to another player"),
)
WHICH = CHARACTER.saying("Which figure")


class Character(SlashCog):
    def declare(self) -> Iterator[Group]:
        command = self.command
        yield self.group(
            "character",
            "Your characters and hirelings",
            command("add", "Make a figure", characters.add, NAME.needed, *SHEET),
            command("edit", "Change a figure", characters.edit, WHICH, NAME, *SHEET, *CONDITION),
            command("use", "Pick the figure that acts by default", characters.use, WHICH.needed),
            command("remove", "Take a figure out of the party", characters.remove, WHICH.needed),
        )
