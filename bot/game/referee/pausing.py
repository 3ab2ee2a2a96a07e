"""Pausing play, and resuming it."""

from bot.cards import alerts, referee_doors
from bot.cards.play_by_post import pauses as cards
from bot.game.core import commit, public_cards
from bot.game.core.request import Reply
from bot.game.core.session import Table, use_case
from bot.rules import limits
from bot.rules.play_by_post import pauses
from bot.rules.text import tidy


@use_case(referee=True)
def pause(table: Table, reason: str = "") -> Reply:
    pauses.pause(table.scene, limits.no_longer("reason", tidy(reason), limits.SHORT_TEXT))
    told = public_cards.if_anything(table, "pause")
    return commit.privately(table, cards.paused(table.game, told=told is not None), told)


@use_case(referee=True)
def resume(table: Table) -> Reply:
    pauses.resume(table.scene)
    return commit.privately(table, referee_doors.done("Resumed", "posted"), alerts.RESUMED)
