"""Starting a game, its settings and referees, and ending it."""

from collections.abc import Sequence

from msgspec.structs import asdict

from bot.cards import marks
from bot.cards.card import Blank, Button, Form, PrivateCard, PublicCard
from bot.cards.marks import bold, say
from bot.rules.state import Game, Monster, Settings

DEFAULT_NAME = "The dungeon"
# The settings that change what players roll, which the table is told of.
TABLE_RULES = ("kick", "roll_under", "tools", "bars_minimum")
_RULES = {"lakofka": "Lakofka's rules", "simple": "the simple rules"}
_KEEP = Button("Cancel", "cancel")


def started(game: Game, referee: int, *, imported: bool) -> PublicCard:
    if game.solo:
        notes = [say("Next: make a figure with `/character add`, then use `/door next`.")]
    else:
        notes = [
            f"Referee: {marks.user(referee)}",
            say("Next: the referee adds a door with `/referee add`, or `/referee import`."),
            say("Each player makes a figure with `/character add`."),
        ]
    return PublicCard(
        f"A game {'moves here' if imported else 'begins'} · {game.name}",
        (f"A {game.mode} game under {_RULES[game.rules]}.",),
        tuple(notes[:1] if game.door_count else notes),
        buttons=(Button("Make a figure", "newcomer", style="primary"),),
    )


def test_dm(game: Game, guild_id: int | None, channel_id: int) -> PrivateCard:
    return PrivateCard(
        f"You referee {game.name}",
        (
            "Its alerts will come to you here.",
            say("Your `/referee` commands work here too, out of the players' sight."),
        ),
        (marks.table_link(guild_id, channel_id),),
        "secret",
    )


DM_BOUNCED = PrivateCard(
    "I could not send you a DM",
    (
        say(
            "Allow DMs from this server in its privacy settings, or set **alerts_channel** in "
            "`/game settings`. Until then, alerts wait in `/referee inbox`."
        ),
    ),
    tone="refused",
)


def _setting(name: str, value: object) -> str:
    if name == "alerts_channel":
        value = marks.channel(value) if value and isinstance(value, int) else "none (DMs)"
    elif isinstance(value, bool):
        value = "on" if value else "off"
    unit = {"wander_chance": " in 6", "wander_every": " turn" if value == 1 else " turns"}
    return f"{bold(name)}: {value}{unit.get(name, '')}"


def settings(game: Game, referees: Sequence[int]) -> PrivateCard:
    rows = {"rules": game.rules, "mode": game.mode, **asdict(game.settings)}
    lines = tuple(_setting(name, value) for name, value in rows.items())
    who = f"Refereed by {marks.listed([marks.user(each) for each in referees])}."
    return PrivateCard("Settings", lines, (who,), "secret")


def rules_changed(before: Settings, after: Settings) -> PublicCard | None:
    changed = [name for name in TABLE_RULES if getattr(before, name) != getattr(after, name)]
    lines = tuple(_setting(name, getattr(after, name)) for name in changed)
    return PublicCard("The rules change", lines) if lines else None


def referee_changed(user_id: int, by: int, *, added: bool) -> PublicCard:
    who, actor = marks.user(user_id), marks.user(by)
    if added:
        hint = say("To start getting alerts, they use `/referee inbox` once.")
        return PublicCard("A referee is added", notes=(f"{actor} made {who} a referee.", hint))
    return PublicCard("A referee is removed", notes=(f"{actor} removed {who} as a referee.",))


def picked(game: Game) -> PrivateCard:
    return PrivateCard(f"Using {game.name}", ("Commands in our DM now act on this game.",))


def from_parent(game: Game) -> str:
    return f"{game.name}, the parent channel's game"


def _entry(monster: Monster) -> str:
    # A name that could be read as more dice goes behind the label sign.
    name = monster.name if monster.name.replace(" ", "").isalpha() else f"# {monster.name}"
    return f"{monster.number} {name}"


def table_form(game: Game) -> Form:
    filled = "\n".join(map(_entry, game.monsters))
    hint = "One a line, such as 2d4 goblins. Leave it empty for the house table."
    blank = Blank("entries", "Entries", hint, filled if len(filled) <= 4000 else "", required=False)
    line = say("Give the **entries**, such as `2d4 goblins; 1 ogre`, or `house`.")
    return Form("Wandering monsters", "table", (blank,), PrivateCard("", (line,)))


def wandering_table(game: Game) -> PrivateCard:
    lines = tuple(f"{each.number} × {each.name}" for each in game.monsters)
    return PrivateCard("Wandering table", lines or ("The house table is in use.",), tone="secret")


def ask_to_delete(game: Game) -> PrivateCard:
    return PrivateCard(
        f"Delete {game.name}?",
        (say("Its doors, figures and log go for good. `/game export` keeps a copy."),),
        tone="danger",
        buttons=(Button("Delete", "delete", style="danger"), _KEEP),
    )


def deleted(game: Game) -> PublicCard:
    return PublicCard(f"Game deleted · {game.name}", (say("Start anew with `/game start`."),))


ASK_TO_FORGET = PrivateCard(
    "Forget you everywhere?",
    (
        "Your figures are deleted from every game, and their names and your id from every log.",
        "You stop refereeing. A game that nobody else has played in is deleted.",
        "This cannot be undone. Messages already posted in Discord stay there.",
    ),
    tone="danger",
    buttons=(Button("Forget me", "forget", style="danger"), _KEEP),
)
FORGOTTEN = PrivateCard("You are forgotten", ("I keep nothing that names you or your figures.",))
FORGOTTEN_NAME = "Someone"
CANCELLED = PrivateCard("Cancelled", ("Nothing was changed.",))
RESUMED = PublicCard("▶️ Play resumes", ("The referee lets the clock run again.",))
WAIT = "…"
