"""The simple ruleset's feats of strength."""

from bot.rules.model.figures import modifier
from bot.rules.model.game import Settings

BARS_TARGET = 6
BARS_MINIMUM = 6
FORCING_TOOL = 3  # [H] the d20 form of the +1 on a d6


def force_needs(strength: int, settings: Settings, tool: bool = False) -> int:
    """[S] The highest d20 that forces a door: strictly under strength [R], unless set otherwise."""
    strength += FORCING_TOOL if tool and settings.tools else 0
    return strength if settings.roll_under == "or-equal" else strength - 1


def bars_need(strength: int, tool: bool, settings: Settings, bonus: int = 0) -> int:
    """[S] The lowest d6 that bends bars. A natural 6 always does."""
    return min(6, BARS_TARGET - modifier(strength) - (tool and settings.tools) - bonus)
