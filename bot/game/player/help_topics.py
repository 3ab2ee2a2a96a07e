"""Answers that need no game."""

from bot.cards import help as help_cards
from bot.cards.admin import deletion
from bot.game.core.request import Call, Reply, UseCase
from bot.rules.refusal import Refusal


async def _show(call: Call, topic: str = "start") -> Reply:
    return Reply(help_cards.card(topic))


async def _cancel(call: Call) -> Reply:
    return Reply(deletion.CANCELLED)


def refusing(reason: str) -> UseCase:
    async def refuse(call: Call) -> Reply:
        raise Refusal(reason)

    return UseCase(refuse)


show = UseCase(_show)
cancel = UseCase(_cancel)
