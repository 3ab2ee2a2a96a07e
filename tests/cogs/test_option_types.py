"""An option that does not fit its use case stops the tree from being built, by name."""

import pytest

from bot.game.player import door_acts
from bot.game.referee import door_edits
from cogs.buttons import VERBS
from cogs.support.builder import SlashCog
from cogs.support.option_types import Given, faults
from cogs.support.options import DOOR, choice, flag, number, text

POSITION = choice("position", "Which way", ("open", "shut"))


@pytest.mark.parametrize(
    ("use_case", "options", "fault"),
    [
        (door_acts.close, [text("dor", "A slip", 9)], "dor is not an option"),
        (door_acts.close, [number("door", "Not a name", 1, 9)], "door is a int"),
        (door_acts.spike, [DOOR], "position is needed"),
        (door_acts.spike, [POSITION], "position is needed"),
        (door_acts.spike, [choice("position", "No such", ("ajar",)).needed], "position is a str"),
        (door_acts.strike.given(move="kik"), [], "move cannot be 'kik'"),
        (door_edits.add, [flag("secrit", "A slip")], "secrit is not an option"),
        (door_edits.add, [flag("strength", "Not a number")], "strength is a bool"),
    ],
)
def test_a_mistake_is_named(use_case, options, fault):
    with pytest.raises(TypeError, match=f"/try: {fault}"):
        SlashCog(None, None).command("try", "Try", use_case, *options)


def test_every_button_gives_what_its_use_case_takes():
    samples = ["1", "1:1", "north", "small", "1:axe:1:Oak", "0:1:axe:Oak", "1:axe:0:Oak"]
    for name, verb in VERBS.items():
        results = []
        for arg in samples:
            try:
                options = verb.options(arg)
            except (ValueError, KeyError, IndexError):
                continue
            given = {key: Given(type(each), (each,)) for key, each in options.items()}
            results.append(faults(verb.use_case, given))
        assert [] in results, (name, results)
