"""Stopping the clock until the referee has seen something."""

from bot.rules.model.events import Told
from bot.rules.model.game import Pause
from bot.rules.model.scene import Scene


def brake(scene: Scene, why: Pause) -> None:
    """Pause, if the game's settings ask for it when this happens."""
    game, settings = scene.game, scene.game.settings
    wanted = {
        "encounter": settings.on_encounter,
        "occupied": settings.on_occupied,
        "trap": settings.on_trap,
        "new_area": settings.on_new_area,
        "referee": "pause",
    }
    if wanted[why] == "pause" and not game.solo and not game.paused:
        scene.update(paused=True)
        scene.tell(Told("paused"))
