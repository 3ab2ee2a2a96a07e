"""`/referee`"""

from collections.abc import Iterator

from discord.app_commands import Group

from bot.game import history, importing, inbox, keeping, running, suggest
from bot.rules import fields, limits
from cogs.options import ANY_DOOR, CONFIRM, COUNT, PAGE, TURNS, file, flag, number, of_fields, text
from cogs.slash import SlashCog

NAME, *REST = of_fields(fields.DOOR, until="key")
DOOR = ANY_DOOR.needed
EDIT = (DOOR, NAME, *REST, flag("reset_tries", "Give everyone their tries back"))
AREA = text("area", "Which area", limits.NAME, suggest.areas)
NEW_AREA = CONFIRM.saying("Make a new area of that name without asking")
MONSTER = (DOOR, number("strength", "The monster's; 15 by default", 1, limits.MAX_BRUTE_STRENGTH))
ENTRIES = text("entries", "Such as 2d4 goblins; 1 ogre. Or house, for the house table", 4000)
ALERT = number("alert", "Its number in the inbox; by default the latest", 1, 2**50)
WORKS = flag("works", "Whether it unlocks the door").needed
IMPORT = (
    file("A CSV door key, or a donjon or Watabou JSON; with none, a form"),
    flag("confirm", "Apply your last preview, as its Import button does"),
)
TABLE = (
    ENTRIES,
    number("level", "For this dungeon level only", 1, limits.MAX_LEVEL),
    file("The table as text, Markdown or CSV; with no file or entries, a form"),
)


class Referee(SlashCog):
    def declare(self) -> Iterator[Group]:
        command = self.command
        yield self.group(
            "referee",
            "Run the game",
            command("add", "Add a door", keeping.add, NAME.needed, *REST),
            command("edit", "Change a door; none clears a text", keeping.edit, *EDIT),
            command("show", "A door's secrets, and how hard it is", keeping.show, DOOR),
            command("reveal", "Show the party a hidden or changed door", keeping.reveal, DOOR),
            command("remove", "Remove a door", keeping.remove, DOOR),
            command("list", "Every door", keeping.list_all, AREA, PAGE),
            command("scene", "Put the party in an area", running.scene, AREA.needed, NEW_AREA),
            command("time", "Let turns pass", running.time, TURNS.needed),
            command("check", "Make a wandering check now", running.check),
            command("monster", "A monster comes to a door", running.monster, *MONSTER),
            command("table", "Set your own wandering table", running.wandering_table, *TABLE),
            command("inbox", "Catch up on alerts and questions", inbox.read, PAGE),
            command("announce", "Tell the table of an encounter", inbox.announce, ALERT),
            command("answer", "Answer an unlock question", inbox.answer, WORKS, ALERT),
            command("resume", "End an encounter pause", running.resume),
            command("undo", "Take back the last act", history.undo),
            command("log", "The whole record, with every die", history.full_log, COUNT),
            command("import", "Preview and import doors", importing.preview, *IMPORT),
            command("export", "Get the doors as a door key", importing.export),
        )
