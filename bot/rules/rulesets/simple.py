"""The simple rules [S]: one noisy roll for each figure. Their feats are every ruleset's default."""

from bot.rules.rulesets.base import Ruleset


class Simple(Ruleset):
    name = "simple"
    title = "the simple rules"

    has_hinges = False
    noise = "attempt"
