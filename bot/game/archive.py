"""The file that carries a whole game. Nothing in one is trusted on the way in."""

import gzip
import re
import zlib
from collections import Counter
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.cards import marks
from bot.cards.alerts import Alert
from bot.cards.card import File
from bot.game import codec
from bot.keys.key import require_size
from bot.rules import fields, limits, notation, party
from bot.rules.doors import Door
from bot.rules.figures import Count
from bot.rules.refusal import Refusal
from bot.rules.state import Game
from bot.rules.text import key, required, tidy
from data.alerts import Status

FORMAT = "doorwarden-game"
VERSION = 2
PLAIN_BYTES = 2**20  # a larger file is compressed
UNPACKED_BYTES = 64 * 2**20
_POINTERS = re.compile(f"[{marks.USER}{marks.CHANNEL}{marks.LINK}][0-9/]*{marks.END}?")


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    turn: Count
    public: str = ""
    secret: str = ""
    dice: msgspec.Raw = msgspec.Raw(b"[]")
    undone: bool = False


class FiledAlert(Struct, frozen=True, forbid_unknown_fields=True):
    status: Status
    alert: Alert


class _Heading(Struct):
    format: str = ""
    version: int = 0


class Archive(Struct, frozen=True):
    format: str
    version: int
    game: Game
    doors: Annotated[list[Door], Meta(max_length=limits.MAX_DOORS)]
    log: list[Entry] = []
    alerts: list[FiledAlert] = []
    # Every name that each player's figures have had, which `/forget-me` must still find.
    aliases: list[tuple[Annotated[int, Meta(ge=0, le=2**63 - 1)], str]] = []


def without_pointers(text: str) -> str:
    """A log names no user and no channel once it leaves its server."""
    return _POINTERS.sub("…", text)


def _unplugged(archive: Archive) -> Archive:
    def alert(each: Alert) -> Alert:
        return replace(
            each,
            title=without_pointers(each.title),
            lines=tuple(map(without_pointers, each.lines)),
            announcement=tuple(map(without_pointers, each.announcement)),
        )

    game = archive.game
    return replace(
        archive,
        game=replace(game, settings=replace(game.settings, alerts_channel=0)),
        log=[
            replace(
                each, public=without_pointers(each.public), secret=without_pointers(each.secret)
            )
            for each in archive.log
        ],
        alerts=[replace(each, alert=alert(each.alert)) for each in archive.alerts],
    )


def pack(archive: Archive, limit: int) -> File:
    data = msgspec.json.encode(_unplugged(archive))
    file = File("game.json", data)
    if len(data) > PLAIN_BYTES:
        file = File("game.json.gz", gzip.compress(data, 6, mtime=0))
    if len(data) > UNPACKED_BYTES or len(file.data) > limit:
        raise Refusal("export_too_large")
    return file


def unpack(data: bytes) -> Archive:
    require_size(len(data))
    if not data.strip():
        raise Refusal("file_empty")
    try:
        data = _inflated(data).removeprefix(b"\xef\xbb\xbf")
        _require_ours(data)
        archive = msgspec.json.decode(data, type=Archive)
        for entry in archive.log:
            codec.rolls(entry.dice)
    except RecursionError:
        raise Refusal("json_too_deep") from None
    except (msgspec.DecodeError, UnicodeDecodeError, zlib.error) as error:
        raise Refusal("game_file_broken", detail=str(error)) from None
    return _unplugged(_checked(archive))


def _inflated(data: bytes) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    data = zlib.decompressobj(wbits=31).decompress(data, UNPACKED_BYTES + 1)
    if len(data) > UNPACKED_BYTES:
        raise Refusal("file_too_large", most=UNPACKED_BYTES // 2**20)
    return data


def _require_ours(data: bytes) -> None:
    if not re.match(rb"\s*\{", data):
        raise Refusal("not_a_game")
    heading = msgspec.json.decode(data, type=_Heading)
    if heading.format != FORMAT:
        raise Refusal("not_a_game")
    if heading.version > VERSION:
        raise Refusal("game_file_newer")


def _checked(archive: Archive) -> Archive:
    """Hold every value to the limits that a command would."""
    game = archive.game
    doors = [
        replace(
            fields.changed(door, {name: getattr(door, name) for name in fields.FIELDS}),
            contents=tidy(door.contents),
        )
        for door in archive.doors
    ]
    ids = [door.id for door in doors] + [each.id for each in game.figures]
    names = Counter(key(door.name) for door in doors)
    if len(set(ids)) < len(ids) or 0 in ids or len(names) < len(doors):
        raise Refusal("game_file_broken", detail="two doors or figures share a name or an id")
    monsters = tuple(
        replace(
            each,
            number=str(notation.parse(each.number)),
            name=required("a monster's name", each.name, limits.SHORT_TEXT),
            note=tidy(each.note),
        )
        for each in game.monsters
    )
    game = replace(
        game,
        name=required("name", game.name, limits.NAME),
        area=tidy(game.area),
        figures=tuple(party.checked(each, game) for each in game.figures),
        monsters=monsters,
        last_id=max([game.last_id, *ids]),
        door_count=len(doors),
    )
    # The counters must have room left to grow, or the game could not be read back after an act.
    for counter in (game.clock, game.visit, game.last_id):
        limits.within("a counter in the file", counter, 0, 10**8)
    return replace(archive, game=game, doors=doors)
