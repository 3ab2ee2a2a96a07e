"""Odds, as bar charts."""

from collections.abc import Sequence
from fractions import Fraction

from bot.cards import party as party_cards
from bot.cards.parts.card import PrivateCard
from bot.cards.parts.marks import bold, code, figures, say
from bot.rules.compare_moves import Appraisal, Way
from bot.rules.odds import Odds

WIDTH = 10
EXACT_DIGITS = 40
DIGITS_ON_A_CARD = 9


def percent(chance: Fraction) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < Fraction(1, 2000):
        return "<0.1%"
    return ">99.9%" if Fraction(1999, 2000) <= chance < 1 else f"{float(chance):.1%}"


def _bar(name: str, chance: Fraction) -> str:
    filled = round(chance * WIDTH)
    return code(f"{name} {'█' * filled}{'░' * (WIDTH - filled)} {percent(chance):>6}")


def _move_bar(way: Way) -> str:
    return _bar(f"{way.tactic.move:<5}", way.odds.gives[-1])


def _tries(count: int) -> str:
    return "1 try" if count == 1 else f"up to {count} tries"


def chart(odds: Odds, digits: int = EXACT_DIGITS) -> list[str]:
    gives = odds.gives[-1]
    exact = f" (exactly {gives})" if len(str(gives)) <= digits else ""
    return [
        f"Opens or is destroyed in {_tries(len(odds.gives))}: {bold(percent(gives))}{exact}",
        f"Destroyed: {bold(percent(odds.destroyed[-1]))}",
        *(_bar(f"try {number:>2}", each) for number, each in enumerate(odds.gives, 1)),
    ]


def _compared(way: Way) -> str:
    odds = way.odds
    facts = [_tries(len(odds.gives)) + (" (a bout is too large)" if way.cut_short else "")]
    facts += [f"first {percent(odds.gives[0])}"] if 0 < odds.gives[0] < odds.gives[-1] else []
    facts += [f"destroys {percent(odds.destroyed[-1])}"] if odds.destroyed[-1] else []
    return f"{_move_bar(way)}\n{', '.join(facts)}"


def _subject(way: Way) -> str:
    return figures([each.name for each in way.crew])


def card(
    against: str | int, chosen: Way | None, ways: Sequence[Way], *, rested: bool = False
) -> PrivateCard:
    lines = [f"{_subject(chosen or ways[0])}, {'after a rest' if rested else 'as they are now'}."]
    if chosen:
        lines += ["", bold(chosen.tactic.move.capitalize()), *chart(chosen.odds, DIGITS_ON_A_CARD)]
    lines += ["", bold("The moves side by side"), *map(_compared, ways)]
    notes = [] if chosen else [say("Pick a **move** to see it try by try.")]
    if isinstance(against, int) and any(way.tactic.move in ("lift", "bend") for way in ways):
        notes.append("Lifting and bending are against a portcullis.")
    notes += party_cards.dull_senses((chosen or ways[0]).crew, ways[0].tactic.rules)
    door = f"a door of strength {against}" if isinstance(against, int) else against
    return PrivateCard(f"Odds · {door}", tuple(lines), tuple(notes))


def difficulty(appraisal: Appraisal) -> list[str]:
    lines = [bold("For this party, when fresh")]
    if appraisal.by_hand:
        return [*lines, "It opens by hand."]
    for way in appraisal.ways:
        who = _subject(way) if len(way.crew) <= 3 else f"{len(way.crew)} figures"
        tries = _tries(len(way.odds.gives))
        lines.append(f"{_move_bar(way)}\n{who}, {tries}")
    if appraisal.by_hinges:
        lines.append("They can take it off its hinges.")
    elif not any(way.odds.gives[-1] for way in appraisal.ways):
        slowly = any(way.odds.wears for way in appraisal.ways)
        lines.append(
            "⚠️ No single bout will open it, but they can wear it down."
            if slowly
            else "⚠️ Nobody in this party can get through by force."
        )
    return lines
