import re
import subprocess
import sys

from bot import cli
from tests import ROOT


def demo(typed, *options):
    command = [sys.executable, "-X", "utf8", "-m", "bot", "demo", *options]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_it_opens_with_an_alert_and_the_same_seed_gives_the_same_dice():
    played = demo("/door kick times:3\n", "--seed", "7")
    opening, mine = played.split("fighter in table> /door kick times:3")
    assert "DM to referee" in opening and "Wandering monster" in opening
    assert "Brunhild kicks" in mine and played == demo("/door kick times:3\n", "--seed", "7")


def test_seats_buttons_forms_files_and_mistakes(tmp_path):
    key = tmp_path / "my doors.csv"
    steps = {
        "/door kik": "Try /door look",
        "/door kick times:many": "whole number",
        "/door kick times:99": "20",
        "/door kick tims:2": "Usage: /door kick [door]",
        "/roll 2d6 luck": "Brunhild rolls 2d6",
        "/referee list": "Only this game's referee",
        "press Resume": "no button",
        "seat guest": "",
        "press Listen": "A form opens",
        "fill name:Sir Bo kind:elf": "Sir Bo: elf",
        "seat referee": "",
        "go dm": "",
        "press Announce": "An encounter!",
        "/referee export": "doors.csv",
        f"save {key}": "Saved",
        f"/referee import file:{key}": "7 doors",
        "/referee add name:Iron hatch secret:true material:iron": "Added · Iron hatch",
        "commands": "/game referee add user",
    }
    answers = re.split(r"\n\w+ in \w+> .*", demo("\n".join(steps)).partition("Your turn")[2])
    for (step, expected), answer in zip(steps.items(), answers[1:], strict=False):
        assert expected in answer, step
    assert len(answers) == len(steps) + 2


def test_without_simcord_it_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    assert cli.main(["demo"]) == 1
    assert 'pip install ".[demo]"' in capsys.readouterr().err
