"""Wandering monsters [H]: when to check, and what an encounter brings."""

import re

from bot.rules import limits, notation
from bot.rules.events import Cause, Encounter, Reaction, Remark, Told
from bot.rules.scene import Scene
from bot.rules.state import Monster
from bot.rules.text import required, tidy

SURPRISE = 2  # in 6


def noise(scene: Scene, door: str = "") -> None:
    game = scene.game
    first = game.noisy_turn != game.turn
    scene.update(noisy_turn=game.turn)
    if game.settings.noise == "attempt" or (game.settings.noise == "turn" and first):
        check(scene, "noise", game.turn, door)


def check(scene: Scene, cause: Cause, turn: int, door: str = "") -> None:
    game, dice = scene.game, scene.dice
    if not game.settings.wander_chance:
        return
    if not dice.chance(game.settings.wander_chance, 6, "wandering"):
        scene.tell(Remark(f"no_monster_{cause}", got=turn))
        return
    monster, number = pick(scene)
    scene.tell(
        Encounter(
            cause=cause,
            turn=turn,
            monster=monster.name,
            note=monster.note,
            number=number,
            from_house_table=not game.monsters,
            feet=10 * dice.sum(2, 4, "distance"),
            party_surprised=dice.chance(SURPRISE, 6, "party surprised"),
            monster_surprised=game.noisy_turn != turn
            and dice.chance(SURPRISE, 6, "monster surprised"),
            reaction=reaction(dice.sum(2, 6, "reaction")),
            door=door,
        )
    )
    if game.settings.on_encounter == "pause" and not game.solo and not game.paused:
        scene.update(paused=True)
        scene.tell(Told("paused"))


def pick(scene: Scene) -> tuple[Monster, int]:
    levels = scene.house.levels
    table = scene.game.monsters or levels[min(scene.game.settings.level, len(levels)) - 1]
    monster = table[scene.dice.sum(1, len(table), "monster") - 1]
    thrown = notation.throw(notation.parse(monster.number), scene.dice, "number")
    return monster, max(1, notation.total(thrown))


def reaction(rolled: int) -> Reaction:
    if rolled <= 5:
        return "hostile"
    return "unsure" if rolled <= 8 else "friendly"


def parse_table(text: str) -> tuple[Monster, ...]:
    """Entries such as `2d4 goblins; 1 ogre`. One with no number is a single creature."""
    entries = [entry for part in re.split(r"[;\n]", text) if (entry := tidy(part))]
    limits.within("the number of entries", len(entries), 0, limits.MAX_MONSTERS)
    return tuple(_entry(entry) for entry in entries)


def _entry(entry: str) -> Monster:
    if not re.match(r"[+-]?\d|d[\d%]", entry, re.IGNORECASE):
        return Monster("1", required("an entry", entry, limits.SHORT_TEXT))
    expression = notation.parse(re.sub(r"^(\S+?) ?[x×] ", r"\1 ", entry))
    name = required(f"the monster after {expression}", expression.label, limits.SHORT_TEXT)
    return Monster(str(expression), name)
