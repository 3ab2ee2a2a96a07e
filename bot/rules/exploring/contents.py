"""Searching what is in an area, as against its walls."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules.actions import clock, listen_search
from bot.rules.exploring import keys
from bot.rules.model.doors import Door, Wall
from bot.rules.model.events import HiddenFound, Told
from bot.rules.model.figures import Figure
from bot.rules.model.scene import Scene

TURNS = 1


def _uncover(scene: Scene, crew: Sequence[Figure]) -> bool:
    area = scene.here
    if not area.hidden or area.hidden_found:
        return False
    finders = [each for each in crew if listen_search.spots_hidden(scene, each, area)]
    if finders:
        scene.places.put_area(replace(area, hidden_found=True))
        scene.tell(Told("found_hidden", (finders[0].name,), text=area.hidden))
        if not scene.game.solo:
            scene.tell(HiddenFound(area, finders[0].name))
    return bool(finders)


def search(scene: Scene, crew: Sequence[Figure]) -> None:
    scene.tell(Told("searched_contents", number=TURNS))
    clock.pass_turns(scene, TURNS, active=crew)
    if not keys.turn_up(scene) | _uncover(scene, crew):
        scene.tell(Told("found_nothing"))


def search_walls(scene: Scene, crew: Sequence[Figure], wall: Wall, squares: int) -> list[Door]:
    """Any search finds the keys, and one of the whole area may find what is hidden."""
    found = listen_search.search(scene, crew, wall, squares)
    if keys.turn_up(scene) | (wall == "none" and not squares and _uncover(scene, crew)):
        scene.public[:] = [each for each in scene.public if each != Told("found_nothing")]
    return found
