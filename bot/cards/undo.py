"""What an undo or a redo says. The table hears of public acts alone, and of no count."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal

from bot.cards.log import Logged
from bot.cards.parts.card import PrivateCard, PublicCard
from bot.cards.parts.marks import counted, say

Way = Literal["undo", "redo"]
_TITLES = {"undo": "↩️ Undo", "redo": "↪️ Redo"}
_DOES = {"undo": "The referee takes back", "redo": "The referee puts back, with the same dice"}
_DONE = {"undo": "Taken back", "redo": "Put back"}
_ALERTS = {"undo": "{n:alert} retracted.", "redo": "{n:alert} raised again."}


def _title(text: str) -> str:
    return text.partition("\n")[0]


def _act(entry: Logged) -> str:
    """The table sees only the scene that an import brings, but the whole import is undone."""
    title, size, *_ = [*entry.secret.split("\n", 2), ""]
    if title in ("Imported", "Generated"):
        return f"the {'import' if title == 'Imported' else 'making'} of {size.removesuffix('.')}"
    return _title(entry.public or entry.secret)


def _listed(opening: str, names: Iterable[str]) -> tuple[str, ...]:
    runs = [(name, len(list(run))) for name, run in groupby(names)]
    lines = [name + (f" (×{times})" if times > 1 else "") for name, times in runs]
    if len(lines) == 1:
        return (f"{opening}: {lines[0]}.",)
    return (f"{opening}:", *(f"• {each}" for each in lines))


def for_table(way: Way, acts: Sequence[Logged]) -> PublicCard | None:
    titles = [_title(each.public) for each in acts if each.public]
    return PublicCard(_TITLES[way], _listed(_DOES[way], titles)) if titles else None


def _who_knows(acts: Sequence[Logged]) -> str:
    if all(each.public for each in acts):
        return "The table has been told."
    if any(each.public for each in acts):
        return "The table has been told, but of none marked 🔒."
    return "It was secret, and stays so."


def for_referee(
    way: Way, acts: Sequence[Logged], alerts: int, asked: int = 1, *, large: bool = False
) -> PrivateCard:
    mixed = any(each.public for each in acts)
    names = (("🔒 " if mixed and not each.public else "") + _act(each) for each in acts)
    lines = _listed(_DONE[way], names)
    short = "They were large, so ask again for the rest." if large else "There are no more."
    notes = [
        _who_knows(acts),
        say(_ALERTS[way], n=alerts) if alerts else "",
        f"That is {counted(len(acts), 'act')}, not {asked}. {short}" if len(acts) < asked else "",
        say("Until a new act, `/referee redo` reverses this.") if way == "undo" else "",
    ]
    if all(each.public for each in acts):  # so the table's card says it all, and is what is logged
        return PrivateCard(_TITLES[way], (), (*lines, *filter(None, notes)), "secret")
    return PrivateCard(_TITLES[way], lines, tuple(filter(None, notes)), "secret")


def undone_publicly(entry: Logged) -> PublicCard:
    return PublicCard(_TITLES["undo"], _listed(_DOES["undo"], [_title(entry.public)]))


def undone(entry: Logged, retracted: int) -> PrivateCard:
    return for_referee("undo", [entry], retracted)
