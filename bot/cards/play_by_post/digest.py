"""One message for several alerts: those of one act, of a digest, or of an undo."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.cards import alerts
from bot.cards.alerts import Filed
from bot.cards.exploring.area_card import LOOK_AROUND
from bot.cards.parts import layout
from bot.cards.parts.card import Button, PrivateCard, PublicCard
from bot.cards.parts.marks import bold, counted, say
from bot.cards.play_by_post import listing, pauses
from bot.rules.model.game import Game

SHOWN = 5
BRIEF = 1200  # characters for all the others, below one that pauses the game


class Bundle(NamedTuple):
    numbers: Sequence[int]  # of all its alerts
    pausing: Sequence[Filed]
    others: Sequence[Filed]  # the first few

    @property
    def shown(self) -> list[Filed]:
        return [*self.pausing, *self.others]

    @property
    def span(self) -> str:
        return f"alerts {self.numbers[0]} to {self.numbers[-1]}"


def _more(bundle: Bundle, *, cut: bool) -> list[str]:
    if left := len(bundle.numbers) - len(bundle.shown):
        return [say("And {left} more. `/referee inbox` has them all.", left=f"{left:,}")]
    return [say("`/referee inbox` has these whole.")] if cut else []


def _listed(
    bundle: Bundle, game: Game, notes: Sequence[str] = ()
) -> tuple[tuple[str, ...], tuple[Button, ...]]:
    """What pauses the game comes first, and is never cut for the sake of the others."""
    whole = [alerts.item(each, game) for each in bundle.pausing]
    others = [alerts.item(each, game) for each in bundle.others]
    first = [*listing.text_of(whole), *([bold("Also")] if whole and others else [])]
    room = layout.DESCRIPTION - layout.room_for([*first, *_more(bundle, cut=True), "", *notes])
    brief = listing.fitted(others, min(room, BRIEF) if whole else room)
    lines = [*first, *listing.text_of(brief), *_more(bundle, cut=brief != others)]
    groups = [
        *(each.buttons for each in whole),
        pauses.resuming(game),
        *(each.buttons for each in others),
    ]
    return tuple(lines if lines[-1] else lines[:-1]), listing.buttons(
        groups, listing.MOST_BUTTONS - 2
    )


def _title(bundle: Bundle) -> str:
    return f"📬 {counted(len(bundle.numbers), 'alert')}"


def for_referee(bundle: Bundle, game: Game, guild_id: int | None, channel_id: int) -> PrivateCard:
    if len(bundle.numbers) == 1:
        return alerts.for_referee(bundle.shown[0], game, guild_id, channel_id)
    notes = pauses.whereabouts(game, guild_id, channel_id)
    lines, buttons = _listed(bundle, game, notes)
    return PrivateCard(
        _title(bundle) + (" · play is paused" if game.paused else ""),
        lines,
        notes,
        "danger" if bundle.pausing else "secret",
        (*buttons, alerts.OPEN_INBOX),
        footer=f"Turn {game.turn} · {bundle.span}",
    )


def for_solo_table(bundle: Bundle, game: Game) -> PublicCard:
    if len(bundle.numbers) == 1:
        return alerts.for_solo_table(bundle.shown[0])
    lines, buttons = _listed(bundle, game)
    buttons += (alerts.OPEN_INBOX, LOOK_AROUND)
    return PublicCard(_title(bundle), lines, (), "danger", buttons, f"Turn {game.turn}")


def _retracted(bundle: Bundle) -> tuple[str, tuple[str, ...]]:
    items = [
        listing.Item(f"#{each.number} {each.alert.title}", each.alert.lines[:1])
        for each in bundle.shown
    ]
    lines = (*listing.text_of(listing.fitted(items, BRIEF)), *_more(bundle, cut=False))
    return f"↩️ Retracted: {counted(len(bundle.numbers), 'alert')}", lines


def retraction(bundle: Bundle, game: Game) -> PrivateCard:
    if len(bundle.numbers) == 1:
        return alerts.retraction(bundle.shown[0], game)
    title, lines = _retracted(bundle)
    lines = ("An undo took back what raised these alerts.", "", *lines)
    return PrivateCard(title, lines, footer=f"{game.name} · {bundle.span}")


def solo_retraction(bundle: Bundle) -> PublicCard:
    if len(bundle.numbers) == 1:
        return alerts.solo_retraction(bundle.shown[0])
    return PublicCard(*_retracted(bundle))
