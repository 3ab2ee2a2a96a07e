"""The referee's hand on the clock, the party and the monsters."""

from bot.cards import alerts, screen
from bot.game import choosing, monster_tables, outcome, telling
from bot.game.call import Reply
from bot.game.table import Table, use_case
from bot.rules import clock, limits, monsters, travel, wandering
from bot.rules.events import Encounter
from bot.rules.refusal import Refusal
from bot.rules.text import required, tidy


@use_case(referee=True)
def scene(table: Table, area: str, confirm: bool = False) -> Reply:
    known = choosing.area(table, area)
    if not known and not confirm and (meant := choosing.areas_like(table, area)) is not None:
        return outcome.answer(table, screen.ask_for_new_area(tidy(area), meant))
    travel.set_scene(table.scene, known or required("area", area, limits.NAME))
    card = screen.done(f"Scene · {table.game.area}", "posted" if known else "empty_area")
    return outcome.privately(table, card, telling.of_place(table, "scene", table.game.area))


@use_case(referee=True)
def time(table: Table, turns: int) -> Reply:
    clock.wait(table.scene, turns)
    return outcome.privately(
        table, screen.done("Time", "posted"), telling.if_anything(table, "time")
    )


@use_case(referee=True)
def check(table: Table) -> Reply:
    if not table.game.settings.wander_chance:
        raise Refusal("no_checks")
    wandering.check(table.scene, "referee", table.game.turn)
    hit = any(isinstance(each, Encounter) for each in table.scene.secret)
    card = screen.done("Wandering check", "encounter" if hit else "quiet")
    return outcome.privately(table, card, telling.if_anything(table, "encounter"))


@use_case(referee=True)
def monster(table: Table, door: str, strength: int = monsters.USUAL_STRENGTH) -> Reply:
    found = choosing.any_door(table, door)
    monsters.come_to(table.scene, found, strength)
    told = telling.if_anything(table, "noise")
    if told and (table.doors.get(found.id) or found).visible:
        told = telling.of_act(table, "noise", found)
    card = screen.monster_came(found, table.scene.secret, heard=told is not None)
    return outcome.privately(table, card, told)


wandering_table = monster_tables.set_table


@use_case(referee=True)
def resume(table: Table) -> Reply:
    if not table.game.paused:
        raise Refusal("not_paused")
    table.scene.update(paused=False)
    return outcome.privately(table, screen.done("Resumed", "posted"), alerts.RESUMED)
