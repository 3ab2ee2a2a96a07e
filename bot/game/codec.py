"""Values to and from the JSON that the store keeps."""

import msgspec
from msgspec.json import Decoder

from bot.cards.alerts import Alert
from bot.cards.card import Card
from bot.rules.dice import Roll
from bot.rules.doors import Door
from bot.rules.state import Game
from data.alerts import Status


class Snapshot(msgspec.Struct, frozen=True, omit_defaults=True):
    """What an act touched, as it was before. A door that did not yet exist is None."""

    game: Game
    doors: dict[int, Door | None] = {}
    alerts: dict[int, Status] = {}


def dump(value: object) -> str:
    return msgspec.json.encode(value).decode()


game = Decoder(Game).decode
door = Decoder(Door).decode
alert = Decoder(Alert).decode
rolls = Decoder(list[Roll]).decode
snapshot = Decoder(Snapshot).decode
_cards: Decoder[Card] = Decoder(Card)
card = _cards.decode
