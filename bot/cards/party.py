"""The party: its figures and how tired they are."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.cards import player_doors
from bot.cards.parts import marks, stamps
from bot.cards.parts.card import Blank, Button, Form, PrivateCard, PublicCard
from bot.cards.parts.marks import counted, figure, say
from bot.rules import limits
from bot.rules.actions import listen_search
from bot.rules.actions.characters import active_figure
from bot.rules.model.figures import RANGES, Figure
from bot.rules.model.game import Game
from bot.rules.rulesets import registry
from bot.rules.rulesets.lakofka import fatigue

_BETWEEN, _KEPT = "|", 80
REST = Button("Rest", "rest")
MAKE_A_FIGURE = Button("Make a figure", "newcomer", style="primary")


def rest_button(game: Game) -> Button:
    return stamps.in_turn(REST, game)


def _bar(each: Figure, column: fatigue.Column) -> str:
    limit = fatigue.limit(each, column)
    used = limit if each.rest_rounds else min(each.efforts, limit)
    bar = "▰" * used + "▱" * (limit - used)
    if each.rest_rounds:
        return f"{bar} must rest {counted(fatigue.rest_owed(each), 'turn')}"
    if used == limit:
        return f"{bar} too tired to {column}"
    penalty = fatigue.penalty(each, column)
    note = f"tiring: next {column} −{penalty}" if penalty else f"{used}/{limit}"
    return f"{bar} {note if used else 'fresh'}"


def fatigue_bars(crew: Sequence[Figure], column: fatigue.Column) -> list[str]:
    return [f"{figure(each.name)} {_bar(each, column)}" for each in crew]


def _sheet(each: Figure) -> str:
    facts = [
        each.kind,
        f"STR {each.strength}" + (f" (weakened by {each.weakened})" if each.weakened else ""),
        f"CON {each.constitution}",
        f"WIS {each.wisdom}",
        f"caster {each.caster_level}" if each.caster_level else "",
        f"{each.damage} damage" if each.damage else "",
    ]
    return f"{figure(each.name)}: {', '.join(filter(None, facts))}"


def dull_senses(crew: Sequence[Figure], rules: str) -> tuple[str, ...]:
    """A failed roll reads like an empty room, so a figure with no chance must be told."""
    lines = []
    for each in crew:
        lacks = [] if listen_search.listen_chance(each, rules) else ["hears nothing at doors"]
        lacks += [] if listen_search.search_chance(each, rules) else ["finds no secret doors"]
        if lacks:
            lines.append(f"With wisdom {each.wisdom}, {figure(each.name)} {marks.listed(lacks)}.")
    return tuple(lines)


def party(game: Game, reader: int) -> PrivateCard:
    lines, active = [], active_figure(game, reader)
    for each in game.figures:
        standing = [
            _bar(each, "kick") if registry.of(game).has_fatigue else "",
            "bracing a door" if each.bracing else "",
            "" if each.owner != reader else "yours, active" if each == active else "yours",
        ]
        lines += [_sheet(each), *filter(None, [" · ".join(filter(None, standing))])]
    return PrivateCard(
        f"The party · {game.name}",
        tuple(lines) or (say("Nobody yet. Make a figure with `/character add`."),),
        notes=(player_doors.CLOCK,),
        buttons=(rest_button(game),) if any(each.efforts for each in game.figures) else (),
    )


def joined(
    each: Figure, game: Game, *, first: bool, buttons: tuple[Button, ...], door: str = ""
) -> PublicCard:
    if not first:
        hint = "Name them in **helpers** or **character**, or switch with `/character use`."
        buttons = ()
    elif buttons:
        hint = "Next: try {door} with a button, or use `/door kick`."
    elif game.solo:
        hint = "Next: find a door with `/door next`."
        buttons = (player_doors.NEXT_DOOR,)
    else:
        hint = "Next: `/door list`, then `/door kick`. The referee adds doors with `/referee add`."
    return PublicCard(
        f"{figure(each.name)} joins the party",
        (_sheet(each),),
        (*dull_senses([each], game.rules), say(hint, door=marks.bold(door or "the door"))),
        buttons=buttons,
    )


def edited(before: Figure, after: Figure, rules: str = registry.DEFAULT) -> PublicCard:
    handed = (f"Now played by {marks.user(after.owner)}.",) if after.owner != before.owner else ()
    return PublicCard(
        f"{figure(before.name)} is changed",
        (_sheet(after),),
        (*dull_senses([after], rules), *handed),
    )


def left(each: Figure) -> PublicCard:
    return PublicCard(f"{figure(each.name)} leaves the party")


def now_active(each: Figure) -> PrivateCard:
    return PrivateCard(f"Now playing {figure(each.name)}", (_sheet(each),))


def after_rest(card: PublicCard, before: Game, game: Game) -> PublicCard:
    were_tired = {each.id for each in before.figures if each.efforts}
    bars = fatigue_bars([each for each in game.figures if each.id in were_tired], "kick")
    return replace(card, notes=tuple(bars))


def _newcomer_form() -> Form:
    scores = (
        Blank(name, name.capitalize(), "{} to {}; 10 if blank".format(*RANGES[name]), "", 4, False)
        for name in ("strength", "constitution", "wisdom")
    )
    kind = Blank("kind", "Kind", "human, dwarf, elf or hobbit", length=20, required=False)
    name = Blank("name", "Name", length=limits.FIGURE_NAME)
    instead = PrivateCard("", (say("Make a figure with `/character add`."),), tone="refused")
    return Form("Make a figure", "join", (name, kind, *scores), instead)


NEWCOMER_FORM = _newcomer_form()


def refilled(typed: str) -> Form:
    """The form again, from what `form_again` kept of it."""
    filled = zip(
        NEWCOMER_FORM.blanks[::-1],
        typed.split(_BETWEEN, len(NEWCOMER_FORM.blanks) - 1),
        strict=False,
    )
    kept = {blank.name: replace(blank, filled=text) for blank, text in filled}
    blanks = tuple(kept.get(each.name, each) for each in NEWCOMER_FORM.blanks)
    return replace(NEWCOMER_FORM, blanks=blanks)


def form_again(typed: Mapping[str, str]) -> Button:
    """A form closes when it is sent, so a refused one travels in this button, name last."""
    *short, name = (typed.get(each.name, "") for each in NEWCOMER_FORM.blanks[::-1])
    kept = [*(each.replace(_BETWEEN, " ").strip() for each in short), name]
    return Button("Try again", "rejoin", _BETWEEN.join(kept)[:_KEPT], "primary")
