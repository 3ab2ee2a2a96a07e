"""The simple ruleset's feats of strength."""

from bot.rules.figures import modifier
from bot.rules.state import Settings

BARS_TARGET = 6
BARS_MINIMUM = 6


def force_needs(strength: int, settings: Settings) -> int:
    """[S] The highest d20 that forces a door: strictly under strength [R], unless set otherwise."""
    return strength if settings.roll_under == "or-equal" else strength - 1


def bars_need(strength: int, tool: bool, settings: Settings) -> int:
    """[S] The lowest d6 that bends bars. A natural 6 always does."""
    return min(6, BARS_TARGET - modifier(strength) - (tool and settings.tools))
