"""What a rulebook decides. The defaults are the rules that every ruleset shares, and the feats."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from bot.rules.dice import Dice
from bot.rules.model import doors
from bot.rules.model.doors import Door, Magic
from bot.rules.model.events import Reaction, Remark, Tell, Told
from bot.rules.model.figures import Figure, modifier
from bot.rules.model.game import ROUNDS_PER_TURN, Game, Mode, Noise, Settings
from bot.rules.refusal import Refusal
from bot.rules.rulesets import feats_of_strength

if TYPE_CHECKING:
    from bot.rules.actions.tries import Bout, Move, Step, Tactic

_DONE = {"force": "force_done", "lift": "lift_done", "bend": "bend_done"}
_FAILED = {"force": "force_failed", "lift": "lift_failed", "bend": "bend_failed"}


class Chance(NamedTuple):
    """An unseen die, which must show `hits` or less."""

    hits: int
    sides: int = 6


class Feat(NamedTuple):
    """One figure's unseen roll to force, lift or bend."""

    rolled: int
    needs: int
    roll_low: bool

    @property
    def enough(self) -> bool:
        return self.rolled <= self.needs if self.roll_low else self.rolled >= self.needs


class Ruleset:
    name: str  # as `/game start` offers it and a game stores it
    title: str  # to end "A game under …"

    blows: tuple[Move, ...] = ("force",)  # the buttons at a shut door, the usual one first
    has_hinges = True
    has_fatigue = False
    has_resistance = False  # a door's strength is weighed against an effort, and wears down
    hurts_bracers = False

    rounds_per_turn = ROUNDS_PER_TURN
    squares_per_turn = 2  # [S] searched by one figure
    wander_every = 1
    noise: Noise = "turn"

    def new_game(self, name: str, mode: Mode, level: int) -> Game:
        settings = Settings(level=level, wander_every=self.wander_every, noise=self.noise)
        return Game(name, self.name, mode, settings, rounds_per_turn=self.rounds_per_turn)

    def played_as(self, move: Move) -> Move:
        """The move that a command stands for, or a refusal."""
        if move in ("ram", "chop"):
            raise self.lacking(move)
        return "force" if move in ("kick", "bash", "run") else move

    def lacking(self, move: str) -> Refusal:
        return Refusal("lakofka_only", rules=self.title[0].upper() + self.title[1:], move=move)

    def one_try_each(self, move: Move) -> bool:
        return move != "knock"

    def tires(self, move: str) -> bool:
        return False

    def require_crew(self, tactic: Tactic, bout: Bout) -> None:
        if len(bout.crew) > 1 and not self.one_try_each(tactic.move):
            raise Refusal("one_at_a_time", move=tactic.move)

    def require_able(self, tactic: Tactic, figure: Figure, door: Door) -> None:
        """Like every refusal, it may rest on nothing secret."""
        if not self.one_try_each(tactic.move):
            return
        if figure.id in door.tried:
            raise Refusal("already_tried", who=figure.name, door=door.name)
        if _too_weak(tactic, figure):
            raise Refusal("too_weak", who=figure.name, least=feats_of_strength.BARS_MINIMUM)

    def attack(self, tactic: Tactic, bout: Bout, dice: Dice, tell: Tell) -> Bout:
        """The first step of a try at a door that will not open by hand."""
        door = bout.door
        figure, *waiting = (each for each in bout.crew if each.id not in door.tried)
        feat = self.feat(tactic, figure, door, dice)
        kind = "at_most" if feat.roll_low else "at_least"
        tell(Remark(kind, figure.name, got=feat.rolled, against=feat.needs))
        if feat.enough and not doors.spell_stops(door, figure):
            tell(Told(_DONE[tactic.move], (figure.name,)))
            return replace(bout, door=_overcome(door, tactic.move))
        if feat.enough:
            tell(Remark("spell_held"))
        tell(Told(_FAILED[tactic.move], (figure.name,)))
        door = replace(door, tried=(*door.tried, figure.id))
        return replace(bout, door=door, stopped=not waiting)

    def costs(self, tactic: Tactic, crew_size: int) -> list[Step]:
        """The later steps of a try, none of which opens the door."""
        return []

    def feat(self, tactic: Tactic, figure: Figure, door: Door, dice: Dice) -> Feat:
        """[S] A d20 under strength to force, and a d6 to lift or bend."""
        settings, move = tactic.settings, tactic.move
        if move == "force":
            needs = feats_of_strength.force_needs(figure.might, settings, tactic.tool)
            return Feat(dice.sum(1, 20, move), needs, roll_low=True)
        bonus = doors.lifting_help(door) if move == "lift" else 0
        needs = feats_of_strength.bars_need(figure.might, tactic.tool, settings, bonus)
        return Feat(dice.sum(1, 6, move), needs, roll_low=False)

    def monster_attack(
        self, tactic: Tactic, brute: Figure, door: Door, dice: Dice, tell: Tell
    ) -> Door:
        """The roll that a figure would make, told to the referee alone."""
        if _too_weak(tactic, brute):
            return door
        feat = self.feat(tactic, brute, door, dice)
        kind = "monster_force" if feat.roll_low else "monster_bars"
        tell(Remark(kind, got=feat.rolled, against=feat.needs))
        return _overcome(door, tactic.move) if feat.enough and door.magic == "none" else door

    def knock(self, bout: Bout, dice: Dice, tell: Tell) -> Door:
        """[H] It opens with no roll."""
        tell(Told("knocked_open", door=bout.door.name))
        return doors.unlocked_open(bout.door)

    def spell_bonus(self, spell: Magic, level: int, dice: Dice) -> int:
        return 0

    def hold_portal_rounds(self, level: int, dice: Dice) -> int:
        """[H] 2d6 turns."""
        return dice.sum(2, 6, "spell length") * self.rounds_per_turn

    def listen_chance(self, figure: Figure) -> Chance:
        """[S]"""
        return Chance(max(0, (1 if figure.kind == "human" else 2) + modifier(figure.wisdom)))

    def search_chance(self, figure: Figure) -> Chance:
        """[S]"""
        return Chance(max(0, (2 if figure.kind == "elf" else 1) + modifier(figure.wisdom)))

    def area_trap_springs(self, dice: Dice) -> bool:
        """[H] On each entry, until it has."""
        return dice.chance(2, 6, "trap springs")

    def light_turns(self, kind: Literal["torch", "lantern"], dice: Dice) -> int:
        """[H]"""
        return 6 if kind == "torch" else 24

    def surprise(self, dice: Dice, party: Sequence[Figure]) -> bool:
        """[H] Whether the party is surprised."""
        return dice.chance(2, 6, "party surprised")

    def encounter_feet(self, dice: Dice) -> int:
        """[H]"""
        return 10 * dice.sum(2, 4, "distance")

    def reaction(self, dice: Dice) -> Reaction:
        return reaction(dice.sum(2, 6, "reaction"))


def reaction(rolled: int) -> Reaction:
    """[H] On 2d6."""
    if rolled <= 5:
        return "hostile"
    return "unsure" if rolled <= 8 else "friendly"


def _too_weak(tactic: Tactic, figure: Figure) -> bool:
    at_bars = tactic.move != "force"
    return (
        at_bars and tactic.settings.bars_minimum and figure.might < feats_of_strength.BARS_MINIMUM
    )


def _overcome(door: Door, move: Move) -> Door:
    return doors.destroyed(door) if move == "bend" else doors.forced(door)
