"""A `/roll`, with every die that it took."""

from collections.abc import Sequence

from bot.cards import marks
from bot.rules.notation import Expression, Thrown, total


def _term(thrown: Thrown) -> str:
    faces = [
        marks.struck(face) if index in thrown.dropped else str(face)
        for index, face in enumerate(thrown.faces)
    ]
    shown = f"{thrown.term} ({', '.join(faces)})" if faces else str(thrown.term)
    return f"{'+' if thrown.term.sign > 0 else '−'} {shown}"


def title(expression: Expression) -> str:
    return f"🎲 {expression.label or expression}"


def lines(thrown: Sequence[Thrown], who: str) -> tuple[str, ...]:
    working = " ".join(map(_term, thrown)).removeprefix("+ ")
    roller = f"{marks.figure(who)} rolls " if who else ""
    return (f"{roller}{working} = {marks.bold(total(list(thrown)))}",)


def sent_by(user_id: int) -> str:
    return f"Rolled by {marks.user(user_id)}."


SEEN_BY = {"private": "Only you can see this.", "referee": "Only you and the referee can see this."}
