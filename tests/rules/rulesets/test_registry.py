"""A rulebook is one class and one line in the registry."""

import ast
import json

import pytest

from bot.cli import main
from bot.rules.rulesets import registry
from bot.rules.rulesets.base import Chance, Feat, Ruleset
from tests import ROOT
from tests.server import serving


class Coin(Ruleset):
    name = "coin"
    title = "the coin rules"
    rounds_per_turn = 4
    squares_per_turn = 8
    wander_every = 3

    def feat(self, tactic, figure, door, dice):
        return Feat(dice.sum(1, 2, "coin"), 1, roll_low=True)

    def listen_chance(self, figure):
        return Chance(90, 100)

    def hold_portal_rounds(self, level, dice):
        return level

    def reaction(self, dice):
        return "friendly"


@pytest.fixture
async def table(tmp_path, monkeypatch):
    monkeypatch.setitem(registry.RULESETS, "coin", Coin())
    async with serving(tmp_path / "coin.db") as server:
        yield server


async def test_a_toy_ruleset_is_offered_stored_and_played(table):
    await table.start({"sound": "snores"}, {"wisdom": 3, "caster_level": 2}, rules="coin")
    await table.bob("character add", name="Dain")
    await table.restart()
    shown = "\n".join(each.text for each in table.posts())
    assert "under the coin rules" in shown and "hears nothing" not in shown
    assert "wander_every: 3 turns" in await table.ref("game settings")
    await table.ann.refused("The coin rules have no chop", "door chop")

    table.dice.next(listen=90, coin=[2, 1])
    assert "snores" in await table.ann("door listen")
    await table.ann("cast", spell="hold-portal")
    failed = await table.ann("door kick")
    assert "Brunhild strains" in failed and "Turn 1, round 4" in failed
    forced = await table.bob.press(failed, "Force")
    assert "Dain forces it open" in forced and "Turn 2, round 1" in forced
    assert "1 turn to cover 8 squares" in await table.ann("search")

    table.dice.next(wandering=1, reaction=[1, 1])
    await table.ref("referee check")
    assert "friendly" in table.ref.alerts()[-1]


async def test_odds_and_monsters_use_the_toy_rulesets_roll(table, capsys):
    await table.start({"state": "barred"}, rules="coin")
    assert "exactly 1/2" in await table.ann("odds", move="force")
    assert main(["odds", "force", "--rules", "coin", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["open"] == "1/2"
    table.dice.next(coin=1)
    assert "forces Oak open" in await table.ref("referee monster", door="Oak")


async def test_a_game_file_is_imported_only_if_its_ruleset_is_known(table):
    await table.start(rules="coin")
    [file] = (await table.ref("game export")).files
    elsewhere = table.ref.at(table.other)
    unknown = (file[0], file[1].replace(b'"rules":"coin"', b'"rules":"dice"'))
    await elsewhere.refused("not “dice”", "game import", file=unknown)
    await elsewhere("game import", file=file)
    assert "rules: coin" in await elsewhere("game settings")


def test_nothing_outside_the_rulesets_compares_a_rulesets_name():
    comparing = [
        f"{path.name}:{node.lineno}"
        for package in ("bot", "cogs", "data")
        for path in (ROOT / package).rglob("*.py")
        if "rulesets" not in path.parts
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Compare | ast.MatchValue)
        and any(
            isinstance(n, ast.Constant) and n.value in registry.RULESETS for n in ast.walk(node)
        )
    ]
    assert comparing == []
