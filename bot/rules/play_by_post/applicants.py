"""The setting `joining`: figures that wait for the referee's yes."""

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.actions import characters
from bot.rules.model.figures import Figure
from bot.rules.model.scene import Scene
from bot.rules.model.waiting import MAX_APPLICANTS, MAX_APPLICANTS_EACH
from bot.rules.refusal import Refusal
from bot.rules.text import key


def hold(scene: Scene, joined: Figure) -> Figure:
    """A figure that has just joined waits instead. Asking again by that name corrects it."""
    characters.leave(scene, joined)
    others = [each for each in scene.game.applicants if key(each.name) != key(joined.name)]
    for each in scene.game.applicants:
        if each not in others and each.owner != joined.owner:
            raise Refusal("applicant_exists", who=each.name)
    if sum(each.owner == joined.owner for each in others) >= MAX_APPLICANTS_EACH:
        raise Refusal("too_many_applicants", most=MAX_APPLICANTS_EACH)
    if len(others) >= MAX_APPLICANTS:
        raise Refusal("too_many_applicants", most=MAX_APPLICANTS)
    waiting = replace(joined, id=0)
    scene.update(applicants=(*others, waiting))
    return waiting


def turn_away(scene: Scene, waiting: Figure) -> None:
    scene.update(applicants=tuple(each for each in scene.game.applicants if each != waiting))


def admit(scene: Scene, waiting: Figure) -> Figure:
    if len(scene.game.figures) >= limits.MAX_FIGURES:
        raise Refusal("too_many_figures", most=limits.MAX_FIGURES)
    turn_away(scene, waiting)
    figure = characters.checked(replace(waiting, id=scene.new_id()), scene.game)
    scene.update(figures=(*scene.game.figures, figure))
    return figure
