"""One try at a door, as a short list of pure steps.

Play runs the steps with live dice. The odds run the very same steps with branching dice, merging
equal states after each, which is what keeps nine runners' injury rolls from multiplying.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.rules import axes, blows, doors, fatigue, feats, magic
from bot.rules.dice import Dice
from bot.rules.doors import Door, Side
from bot.rules.events import Remark, Struck, Tell, Told
from bot.rules.figures import Figure, wounded
from bot.rules.refusal import Refusal
from bot.rules.state import Ruleset, Settings

Move = Literal["kick", "bash", "run", "ram", "lift", "chop", "knock", "force", "bend"]


class Tactic(Struct, frozen=True):
    """Everything about a bout that stays the same from try to try."""

    move: Move
    rules: Ruleset = "lakofka"
    settings: Settings = Settings()
    weapon: axes.Weapon = "axe"
    tool: bool = False
    side: Side = "near"
    party_bracers: tuple[int, ...] = ()

    @property
    def is_feat(self) -> bool:
        """Played by the simple rules: one try for each figure."""
        return self.move == "bend" or (self.rules == "simple" and self.move != "knock")

    @property
    def tires(self) -> bool:
        return not self.is_feat and self.move in fatigue.COLUMN_OF


class Bout(Struct, frozen=True):
    door: Door
    crew: tuple[Figure, ...]
    stopped: bool = False  # someone is hurt or spent, the axe is lost, or all have tried
    axe_flew: bool = False


Step = Callable[[Bout, Dice, Tell], Bout]
_DONE = {"force": "force_done", "lift": "lift_done", "bend": "bend_done"}
_FAILED = {"force": "force_failed", "lift": "lift_failed", "bend": "bend_failed"}


def played_as(move: Move, rules: Ruleset) -> Move:
    if rules == "simple" and move in ("kick", "bash", "run"):
        return "force"
    if rules == "simple" and move in ("ram", "chop"):
        raise Refusal("lakofka_only", move=move)
    if rules == "lakofka" and move == "force":
        raise Refusal("simple_only")
    return move


def require_possible(tactic: Tactic, bout: Bout) -> None:
    """Refuse what the players can see will not work. Nothing here reads a secret."""
    _require_suited(tactic.move, bout.door)
    move, door, crew = tactic.move, bout.door, bout.crew
    if move == "ram":
        if not blows.RAM_CREW[0] <= len(crew) <= blows.RAM_CREW[1]:
            raise Refusal("ram_crew", count=len(crew))
    elif tactic.tires:
        blows.require_room(door, crew)
    elif not tactic.is_feat and len(crew) > 1:
        raise Refusal("one_at_a_time", move=move)
    for figure in crew:
        _require_able(tactic, figure, door)


def _require_suited(move: Move, door: Door) -> None:
    if move in ("kick", "bash", "run", "ram", "force") and door.kind in doors.GRATES:
        raise Refusal(
            "blow_on_bars" if door.kind == "bars" else "blow_on_portcullis", door=door.name
        )
    if move == "lift" and door.kind not in doors.LIFTED:
        raise Refusal("cannot_lift", door=door.name)
    if move == "bend" and door.kind not in doors.GRATES:
        raise Refusal("cannot_bend", door=door.name)
    if move == "chop" and door.material != "wood":
        raise Refusal("not_wood", door=door.name, material=door.material)


def _require_able(tactic: Tactic, figure: Figure, door: Door) -> None:
    if tactic.move == "knock":
        require_caster(figure)
        return
    fatigue.require_rested(figure)
    if tactic.tires:
        fatigue.require_wind(figure, fatigue.COLUMN_OF[tactic.move])
    if tactic.move == "run" and figure.id in door.hurt:
        raise Refusal("hurt_here", who=figure.name, door=door.name)
    if tactic.is_feat and figure.id in door.tried:
        raise Refusal("already_tried", who=figure.name, door=door.name)
    bars = tactic.is_feat and tactic.move != "force"
    if bars and tactic.settings.bars_minimum and figure.might < feats.BARS_MINIMUM:
        raise Refusal("too_weak", who=figure.name, least=feats.BARS_MINIMUM)


def require_caster(figure: Figure) -> None:
    if not figure.caster_level:
        raise Refusal("no_caster", who=figure.name)


def most_tries(tactic: Tactic, bout: Bout, times: int) -> int:
    return len(bout.crew) if tactic.is_feat else times


def steps(tactic: Tactic, crew_size: int) -> list[Step]:
    """Only the first step can open the door; the rest are what the try costs each figure."""
    plan: list[Step] = [partial(_attack, tactic)]
    if tactic.move == "run":
        plan += [partial(_risk_injury, index) for index in range(crew_size)]
    if tactic.tires:
        plan += [partial(_tire, tactic, index) for index in range(crew_size)]
    return plan


def _attack(tactic: Tactic, bout: Bout, dice: Dice, tell: Tell) -> Bout:
    door = bout.door
    if tactic.move == "chop":
        return _chop(tactic, bout, dice, tell)
    braced = bool(tactic.party_bracers)
    if tactic.move != "bend" and any(
        doors.opens_by_hand(door, each, tactic.side, party_braces=braced) for each in bout.crew
    ):
        tell(Told("was_not_held", door=door.name))
        return replace(bout, door=doors.opened(door))
    if tactic.move == "knock":
        return _knock(tactic, bout, dice, tell)
    return (_feat if tactic.is_feat else _heave)(tactic, bout, dice, tell)


def _heave(tactic: Tactic, bout: Bout, dice: Dice, tell: Tell) -> Bout:
    door, blow = bout.door, tactic.move != "lift"
    effort = blows.effort(tactic.move, bout.crew, door.size, tactic.settings.kick, dice)
    resistance = blows.resistance(door, tactic.party_bracers, blow=blow, crew=bout.crew)
    after = (blows.struck if blow else blows.lifted)(door, effort.total - resistance, dice)
    tell(Struck(tactic.move, effort, blows.outcome(door, after)))
    tell(Remark("margin", got=effort.total, against=resistance))
    return replace(bout, door=after)


def _knock(tactic: Tactic, bout: Bout, dice: Dice, tell: Tell) -> Bout:
    door = bout.door
    if tactic.rules == "simple":
        tell(Told("knocked_open", door=door.name))
        return replace(bout, door=doors.unlocked_open(door))
    power = magic.knock_power(bout.crew[0].caster_level, dice)
    after = magic.knocked(door, power.total, dice, bout.crew)
    tell(Struck("knock", power, blows.outcome(door, after)))
    tell(Remark("margin", got=power.total, against=magic.knock_needs(door, bout.crew)))
    return replace(bout, door=after)


def _feat(tactic: Tactic, bout: Bout, dice: Dice, tell: Tell) -> Bout:
    door = bout.door
    figure, *waiting = (each for each in bout.crew if each.id not in door.tried)
    if tactic.move == "force":
        rolled = dice.sum(1, 20, "force")
        needs = feats.force_needs(figure.might, tactic.settings, tactic.tool)
        tell(Remark("at_most", figure.name, got=rolled, against=needs))
        strong_enough = rolled <= needs
    else:
        rolled = dice.sum(1, 6, tactic.move)
        bonus = doors.lifting_help(door) if tactic.move == "lift" else 0
        needs = feats.bars_need(figure.might, tactic.tool, tactic.settings, bonus)
        tell(Remark("at_least", figure.name, got=rolled, against=needs))
        strong_enough = rolled >= needs
    if strong_enough and not doors.spell_stops(door, figure):
        tell(Told(_DONE[tactic.move], (figure.name,)))
        return replace(
            bout, door=(doors.destroyed if tactic.move == "bend" else doors.forced)(door)
        )
    if strong_enough:
        tell(Remark("spell_held"))
    tell(Told(_FAILED[tactic.move], (figure.name,)))
    return replace(bout, door=replace(door, tried=(*door.tried, figure.id)), stopped=not waiting)


def _chop(tactic: Tactic, bout: Bout, dice: Dice, tell: Tell) -> Bout:
    door, who = bout.door, (bout.crew[0].name,)
    if not doors.spell_stops(door, bout.crew[0]):
        door = doors.worn(door, axes.bite(tactic.weapon, dice))
        tell(Told("chopped" if door.shut else "chopped_through"))
        return replace(bout, door=door)
    mishap = axes.against_magic(dice)
    if mishap == "bites":
        door = axes.nicked(door, bout.crew[0])
        tell(Told("axe_finds_magic"))
        if not door.shut:
            tell(Told("chopped_through"))
        return replace(bout, door=door)
    if mishap == "rebounds":
        damage = dice.sum(1, 4, "axe wound")
        tell(Told("axe_rebounds", who, number=damage))
        return replace(bout, crew=(wounded(bout.crew[0], damage),), stopped=True)
    flew = mishap == "flies"
    tell(Told("axe_flies" if flew else "axe_breaks", who))
    disarmed = replace(bout.crew[0], axe="flown" if flew else "broken")
    return replace(bout, crew=(disarmed,), stopped=True, axe_flew=flew)


def _with(bout: Bout, index: int, figure: Figure, *, stop: bool) -> Bout:
    crew = (*bout.crew[:index], figure, *bout.crew[index + 1 :])
    return replace(bout, crew=crew, stopped=bout.stopped or stop)


def _risk_injury(index: int, bout: Bout, dice: Dice, tell: Tell) -> Bout:
    damage = blows.run_injury(dice) if bout.door.shut else 0
    if not damage:
        return bout
    figure = bout.crew[index]
    tell(Told("hurt_running", (figure.name,), number=damage))
    bout = replace(bout, door=replace(bout.door, hurt=(*bout.door.hurt, figure.id)))
    return _with(bout, index, wounded(figure, damage), stop=True)


def _tire(tactic: Tactic, index: int, bout: Bout, dice: Dice, tell: Tell) -> Bout:
    figure = fatigue.exerted(bout.crew[index], fatigue.COLUMN_OF[tactic.move], dice)
    if figure.rest_rounds:
        tell(Told("spent", (figure.name,), number=fatigue.rest_owed(figure)))
    return _with(bout, index, figure, stop=bool(figure.rest_rounds))
