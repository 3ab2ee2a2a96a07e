"""`/door`"""

from collections.abc import Iterator

from discord.app_commands import Group

from bot.game import acts
from bot.rules import limits
from bot.rules.bout import Move
from cogs.options import CHARACTER, DOOR, HELPERS, PAGE, TIMES, TOOL, WEAPON, choice, flag, text
from cogs.slash import Command, Option, SlashCog

WHO = (DOOR, CHARACTER)
POSITION = choice("position", "Hold it open or shut", ("open", "shut")).needed
HOW = text("how", "A key, a pick, lifting the bar…", limits.SHORT_TEXT).needed
ANOTHER_AXE = flag("another_axe", "They have another axe, in place of one that broke or flew")


class Door(SlashCog):
    def _strike(self, move: Move, description: str, *options: Option) -> Command:
        return self.command(move, description, acts.strike.given(move=move), *options)

    def declare(self) -> Iterator[Group]:
        command, strike = self.command, self._strike
        yield self.group(
            "door",
            "Do something at a door",
            command("look", "Look at a door", acts.look, *WHO),
            command("list", "The doors that the party knows of", acts.list_known, PAGE),
            command("open", "Try the handle", acts.open_door, *WHO),
            command("close", "Shut a door", acts.close, *WHO),
            command("listen", "Listen at a door", acts.listen, *WHO),
            strike("kick", "Kick a door", *WHO, HELPERS, TIMES),
            strike("bash", "Put a shoulder to a door", *WHO, HELPERS, TIMES),
            strike("run", "Run at a door, at some risk", *WHO, HELPERS, TIMES),
            strike("ram", "Swing a ram: 2 to 8 figures", HELPERS.needed, *WHO, TIMES),
            strike("chop", "Take an axe to a wooden door", *WHO, WEAPON, TIMES, ANOTHER_AXE),
            strike("lift", "Lift a portcullis or falling door", *WHO, HELPERS, TIMES, TOOL),
            strike("bend", "Bend bars or a portcullis", *WHO, TOOL),
            strike("force", "Force a door, under the simple rules", *WHO, TOOL, HELPERS, TIMES),
            command("hinges", "Quietly take a door off its hinges", acts.hinges, *WHO),
            command("barricade", "Spend a turn barricading a door", acts.barricade, *WHO),
            command("clear", "Take away spikes, barricade and bracing", acts.clear, *WHO),
            command("brace", "Hold a door shut", acts.brace, *WHO, HELPERS),
            command("spike", "Spike a door open or shut", acts.spike, POSITION, *WHO),
            command("unlock", "Ask the referee if a key or pick works", acts.unlock, HOW, *WHO),
            command("next", "Solo: come to a new, random door", acts.next_door),
        )
