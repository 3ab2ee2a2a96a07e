"""Who is in the party, and whose each figure is."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.model.figures import FOLK, RANGES, Figure
from bot.rules.model.game import Game
from bot.rules.model.scene import Scene
from bot.rules.refusal import Refusal
from bot.rules.text import key, required


def checked(figure: Figure, game: Game) -> Figure:
    name = required("name", figure.name, limits.FIGURE_NAME)
    if "," in name:
        raise Refusal("comma_in_name")
    for other in game.figures:
        if other.id != figure.id and key(other.name) == key(name):
            raise Refusal("figure_exists", who=other.name)
    for field, (low, high) in RANGES.items():
        limits.within(field, getattr(figure, field), low, high)
    if key(figure.kind) not in FOLK:
        raise Refusal("not_a_choice", field="kind", value=figure.kind, allowed=list(FOLK))
    return replace(figure, name=name, kind=FOLK[key(figure.kind)])


def active_figure(game: Game, owner: int) -> Figure | None:
    """The one last picked, or else the owner's first."""
    own = [each for each in game.figures if each.owner == owner]
    return next((each for each in own if each.active), own[0] if own else None)


def join(scene: Scene, owner: int, values: Mapping[str, Any]) -> Figure:
    if len(scene.game.figures) >= limits.MAX_FIGURES:
        raise Refusal("too_many_figures", most=limits.MAX_FIGURES)
    figure = checked(Figure(scene.new_id(), owner=owner, **values), scene.game)
    scene.update(figures=(*scene.game.figures, figure))
    return figure


def edit(scene: Scene, before: Figure, values: Mapping[str, Any]) -> Figure:
    figure = checked(replace(before, **values), scene.game)
    if figure.owner != before.owner:
        figure = replace(figure, active=False)
    scene.put_figures([figure])
    return figure


def use(scene: Scene, figure: Figure) -> None:
    own = (each for each in scene.game.figures if each.owner == figure.owner)
    scene.put_figures(replace(each, active=each.id == figure.id) for each in own)


def leave(scene: Scene, figure: Figure) -> None:
    scene.update(figures=tuple(each for each in scene.game.figures if each.id != figure.id))
