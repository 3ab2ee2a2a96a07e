"""`/help`: how to start, and each rule with its source."""

from bot.cards.help import credits
from bot.cards.help.books import BOOKS, SHARED, Book
from bot.cards.help.first_rules import RULES as RULES
from bot.cards.help.guides import GUIDES as GUIDES
from bot.cards.parts.card import Button, Choice, Menu, PrivateCard
from bot.cards.parts.marks import say

_KEY = "[L] Len Lakofka · [S] the simple rules · [R] our reading · [H] our house rule"
_BOOK_KEY = "[R] our reading of unclear text · [H] our house rule"
_FIRST_STOPS = ("commands", "exploring", "referee", "doors", "blows")


def _page(book: Book) -> tuple[str, ...]:
    printed, readings, house = ([f"• {line}" for line in part] for part in book[1:])
    return (
        book.title,
        *("**From the book**", *printed),
        *("", "**Our readings [R]**", *readings),
        *("", "**House rules [H]**", *house),
    )


_CREDITS = (
    "Sources and licences",
    credits.FIRST_TWO,
    *(f"\n{each}" for each in credits.OF_BOOKS.values()),
)
_PAGES: dict[str, tuple[str, ...]] = {
    **GUIDES,
    **RULES,
    **SHARED,
    **{name: _page(book) for name, book in BOOKS.items()},
    "credits": _CREDITS,
}
TOPICS = tuple(_PAGES)


def card(topic: str) -> PrivateCard:
    title, *lines = _PAGES[topic]
    others = (
        _FIRST_STOPS if topic == "start" else ("books", "start") if topic in BOOKS else ("start",)
    )
    source = credits.FIRST_TWO if topic in RULES else credits.OF_BOOKS.get(topic)
    key = _KEY if topic in RULES or topic == "solo" else ""
    return PrivateCard(
        title,
        tuple(say(line) for line in lines),
        (source,) if source else (),
        buttons=tuple(Button(each.capitalize(), "help", each) for each in others),
        footer=_BOOK_KEY if topic in BOOKS or topic in SHARED else key,
        menu=Menu("All topics", "help", tuple(Choice(_PAGES[each][0], each) for each in TOPICS)),
    )
