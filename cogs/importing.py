"""`/referee import` and `/referee export`"""

from collections.abc import Iterator

from bot.game.referee import importing
from cogs.support.builder import Command, SlashCog
from cogs.support.options import file, flag
from cogs.support.verbs import naming

IMPORT = (
    file("A CSV door key, or a donjon or Watabou JSON; with none, a form"),
    flag("confirm", "Apply your last preview, as its Import button does"),
)
VERBS = {
    "import": naming("ticket", importing.apply, in_place=True),
    "discard": naming("ticket", importing.discard, in_place=True),
}
FORMS = {"paste": importing.preview}


def commands(cog: SlashCog) -> Iterator[Command]:
    yield cog.command("import", "Preview and import doors", importing.preview, *IMPORT)
    yield cog.command("export", "Get the doors as a door key", importing.export)
