"""The `doorwarden` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import get_args

from bot import config
from bot.cards import odds as odds_cards
from bot.cards import refusals
from bot.cards.parts import marks
from bot.cli import dungeon_files
from bot.config import CannotRun
from bot.game.level_tables import LevelSize
from bot.rules import compare_moves, odds
from bot.rules.actions.tries import Move
from bot.rules.model import doors
from bot.rules.refusal import Refusal
from bot.rules.rulesets import registry
from bot.rules.rulesets.lakofka import axes
from data import files
from data.errors import StoreError


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("doorwarden", description="A dice-bot for dungeon doors.")
    parser.add_argument("--version", action="version", version=version("doorwarden"))
    add = parser.add_subparsers(required=True, metavar="COMMAND").add_parser

    add("run", help="connect to Discord").set_defaults(do=_run)

    demo = add("demo", help="play on a simulated server, with no token")
    demo.add_argument("--browser", action="store_true", help="play in a web page")
    demo.add_argument("--seed", type=int, metavar="N", help="roll the same dice every time")
    demo.set_defaults(do=_demo)

    ask = add("odds", help="the exact odds of getting through a door")
    ask.add_argument("move", choices=get_args(Move))
    ask.add_argument("--strength", type=int, action="append", metavar="N", help="once per figure")
    ask.add_argument("--constitution", type=int, default=10, metavar="N")
    ask.add_argument("--door", type=int, default=12, metavar="N", help="the door's strength")
    ask.add_argument("--size", choices=get_args(doors.Size), default="normal")
    ask.add_argument("--times", type=int, default=1, metavar="N", help="up to this many tries")
    ask.add_argument("--weapon", choices=get_args(axes.Weapon), default="axe")
    ask.add_argument("--caster-level", type=int, default=1, metavar="N")
    ask.add_argument("--tool", action="store_true")
    ask.add_argument("--rules", choices=list(registry.RULESETS))
    ask.add_argument("--json", action="store_true")
    ask.set_defaults(do=_odds)

    check = add("check", help="read a key or a map, and print it as a door key")
    check.add_argument("file", type=Path)
    check.add_argument("--areas", action="store_true", help="print its area key instead")
    check.set_defaults(do=dungeon_files.check)

    draw = add("map", help="draw the referee's map of a key or a map")
    draw.add_argument("file", type=Path)
    draw.add_argument("out", type=Path, metavar="OUT.png")
    draw.add_argument("--level", type=int, metavar="N", help="by default the file's first")
    draw.set_defaults(do=dungeon_files.draw)

    make = add("generate", help="write a stocked level, for /referee import")
    make.add_argument("out", type=Path, metavar="OUT.json")
    make.add_argument("--size", choices=get_args(LevelSize), default="medium")
    make.add_argument("--level", type=int, default=1, metavar="N")
    make.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same level")
    make.set_defaults(do=dungeon_files.generate)

    backup = add("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path)
    backup.set_defaults(do=_backup)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        args.do(args)
    except Refusal as refusal:
        _complain(*refusals.explanation(refusal))
    except (CannotRun, StoreError) as error:
        _complain(str(error))
    except OSError as error:
        _complain(f"{error.filename or 'Error'}: {error.strerror}.")
    else:
        return 0
    return 1


def _complain(*lines: str) -> None:
    for line in lines:
        print(marks.plain(line), file=sys.stderr)


def _run(args: argparse.Namespace) -> None:
    from bot import service  # discord.py takes a third of a second to import

    service.run(config.load())


def _demo(args: argparse.Namespace) -> None:
    if not find_spec("simcord"):
        raise CannotRun(
            'The demo needs SimCord: in a clone of Doorwarden, run pip install ".[demo]"'
        )
    from bot.demo.show import play

    play(browser=args.browser, seed=args.seed)


def _odds(args: argparse.Namespace) -> None:
    tactic, bout = compare_moves.imagined_bout(
        args.move,
        rules=args.rules or registry.first_with(args.move).name,
        strengths=args.strength or [10, 10][: 2 if args.move == "ram" else 1],
        constitution=args.constitution,
        caster_level=args.caster_level,
        door=compare_moves.imagined_door(args.move, args.door, args.size),
        weapon=args.weapon,
        tool=args.tool,
    )
    found = odds.exact(tactic, bout, args.times)
    if args.json:
        by_try = [str(each) for each in found.gives]
        result = {"open": by_try[-1], "destroyed": str(found.destroyed[-1]), "by_try": by_try}
        print(json.dumps(result))
    else:
        print(marks.plain("\n".join(odds_cards.chart(found))))


def _backup(args: argparse.Namespace) -> None:
    database = config.load().database
    files.backup(database, args.file)
    print(f"Copied {database} to {args.file}")
