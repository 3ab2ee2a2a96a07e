"""`/area`"""

from collections.abc import Iterator

from discord.app_commands import Group

from bot.game import autocomplete
from bot.game.referee import area_views
from bot.rules import limits
from cogs import running_areas
from cogs.support.builder import SlashCog
from cogs.support.options import LEVEL, PAGE, text
from cogs.support.verbs import Options, Verb

AREA = text("area", "Its name or ref; by default the party's", limits.NAME, autocomplete.areas)


class Area(SlashCog):
    def declare(self) -> Iterator[Group]:
        command = self.command
        yield self.group(
            "area",
            "Rooms, corridors and the passages between them",
            command("list", "Every area", area_views.list_all, LEVEL, PAGE),
            *running_areas.for_area(self, AREA),
        )


def _page_and_level(arg: str) -> Options:
    page, level = map(int, arg.split(":"))
    return {"page": page, "level": level}


VERBS = {
    "areas": Verb(area_views.list_all, _page_and_level, in_place=True),
}
