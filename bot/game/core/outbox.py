"""Letters: messages stored with the act that caused them, and kept until they are delivered."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.cards import alerts as cards
from bot.cards.admin import permissions
from bot.cards.admin.permissions import Need
from bot.cards.alerts import Alert, Filed
from bot.cards.parts import pings
from bot.cards.parts.card import PrivateCard, PublicCard
from bot.game.core import codec
from bot.rules.model.game import Game
from data import alerts, games, letters, members
from data.games import GameRow
from data.letters import Letter
from data.store import Db

_FIRST_STATUS: dict[str, alerts.Status] = {"encounter": "unannounced", "question": "asking"}


def to_table(db: Db, row: GameRow, card: PublicCard, alert_id: int | None = None) -> list[int]:
    """Returns the targets to deliver to, as do the other functions here."""
    letters.add(db, Letter(row.id, alert_id, "table", row.channel_id, codec.dump(card)))
    return [row.channel_id]


def _by_dm(db: Db, game_id: int, alert_id: int | None, card: str, skip: set[int]) -> list[int]:
    referees = members.referees(db, game_id) or {letters.NOBODY: False}
    for user_id, listening in referees.items():
        if user_id not in skip:
            letters.add(db, Letter(game_id, alert_id, "dm", user_id, card, parked=not listening))
    return [user_id for user_id, listening in referees.items() if listening]


def to_referees(
    db: Db, row: GameRow, game: Game, alert_id: int, card: PrivateCard, skip: set[int]
) -> list[int]:
    if channel := game.settings.alerts_channel:
        card = replace(card, ping=pings.to(members.referees(db, row.id), pings.ALERT))
        letters.add(db, Letter(row.id, alert_id, "alerts", channel, codec.dump(card)))
        return [channel]
    return _by_dm(db, row.id, alert_id, codec.dump(card), skip)


def raise_alert(db: Db, row: GameRow, game: Game, entry_id: int | None, alert: Alert) -> list[int]:
    status = _FIRST_STATUS.get(alert.kind, "done")
    if game.solo and status == "unannounced":
        status = "done"
    filed = Filed(alerts.add(db, row.id, entry_id, status, codec.dump(alert)), status, alert)
    if game.solo:
        return to_table(db, row, cards.for_solo_table(filed), filed.number)
    card = cards.for_referee(filed, game, row.guild_id, row.channel_id)
    return to_referees(db, row, game, filed.number, card, set())


def instead_of_reply(game_id: int, card: PublicCard, db: Db) -> list[int]:
    """An act was saved and its reply failed, so the table hears of it by post."""
    row = games.by_id(db, game_id)
    return to_table(db, row, card) if row else []


def players(db: Db, game_id: int, game: Game) -> list[int]:
    """Who has a figure, and may not know the secrets."""
    owners = {each.owner for each in game.figures if each.owner}
    return sorted(owners - members.referees(db, game_id).keys())


def surroundings(letter: Letter, db: Db) -> tuple[int | None, list[int]]:
    """The server of a letter's game, and the players that an alerts channel must keep out."""
    row = games.by_id(db, letter.game_id)
    if row is None:
        return None, []
    secret = letter.route == "alerts"
    return row.guild_id, players(db, row.id, codec.game(row.state)) if secret else []


def returned(letter: Letter, db: Db, missing: Sequence[Need] = ()) -> list[int]:
    """A letter can never be delivered as addressed. Nothing secret moves toward the table."""
    if letter.route == "dm":
        letters.park(db, letter.id)
        return []
    row = games.by_id(db, letter.game_id)
    if not letters.delete(db, letter.id) or row is None:
        return []
    if letter.route == "alerts":
        moved = permissions.rerouted(codec.card(letter.card), missing, letter.target)
        return _by_dm(db, row.id, letter.alert_id, codec.dump(moved), set())
    game, card = codec.game(row.state), codec.card(letter.card)
    notice = cards.undelivered(card, game, permissions.remedy(missing, letter.target))
    if not game.solo:
        return raise_alert(db, row, game, None, notice)
    # The table was the only route, so it waits in the inbox.
    alert_id = letter.alert_id or alerts.add(db, row.id, None, "done", codec.dump(notice))
    for user_id in members.referees(db, row.id):
        letters.add(db, Letter(row.id, alert_id, "dm", user_id, letter.card, parked=True))
    return []
