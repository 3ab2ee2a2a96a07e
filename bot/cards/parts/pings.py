"""The line above a card that notifies whoever must act on it. It never holds a secret."""

import re
from collections.abc import Iterable

from bot.cards.parts import marks

MOST = 50  # Discord allows 100 users, but a message has room for only 2,000 characters
_USER = re.compile(f"{marks.USER}([0-9]+){marks.END}")

ALERT = "an alert for you."
PAUSED = "play waits for you."
ANSWERED = "the referee has answered."
NEW_REFEREE = "you now referee this game."
NEW_CALLER = "you now call for the party."
PROPOSED = "do you agree?"
UNOPPOSED = "you need no second now."
APPLIED = "someone asks to join."


def to(user_ids: Iterable[int], why: str) -> str:
    """For a card's `ping`. It is empty if there is nobody to notify."""
    users = [marks.user(each) for each in dict.fromkeys(user_ids) if each]
    return f"{' '.join(users[:MOST])}, {why}" if users else ""


def named_in(ping: str) -> list[int]:
    return list(dict.fromkeys(map(int, _USER.findall(ping))))
