"""Deleting a game, and forgetting a user."""

from bot.cards.parts.card import Button, PrivateCard, PublicCard
from bot.cards.parts.marks import say
from bot.rules.model.game import Game

_KEEP = Button("Cancel", "cancel")


def ask_to_delete(game: Game) -> PrivateCard:
    return PrivateCard(
        f"Delete {game.name}?",
        (say("Its doors, figures and log go for good. `/game export` keeps a copy."),),
        tone="danger",
        buttons=(Button("Delete", "delete", style="danger"), _KEEP),
    )


def deleted(game: Game) -> PublicCard:
    return PublicCard(f"Game deleted · {game.name}", (say("Start anew with `/game start`."),))


ASK_TO_FORGET = PrivateCard(
    "Forget you everywhere?",
    (
        "Your figures are deleted from every game, and their names and your id from every log.",
        "You stop refereeing. A game that nobody else has played in is deleted.",
        "This cannot be undone. Messages already posted in Discord stay there.",
    ),
    tone="danger",
    buttons=(Button("Forget me", "forget", style="danger"), _KEEP),
)
FORGOTTEN = PrivateCard("You are forgotten", ("I keep nothing that names you or your figures.",))
FORGOTTEN_NAME = "Someone"
DAMAGED_NAME = "Damaged game"
CANCELLED = PrivateCard("Cancelled", ("Nothing was changed.",))
