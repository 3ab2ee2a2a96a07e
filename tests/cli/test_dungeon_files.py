import csv
import io

import pytest
from PIL import Image

from bot.cli import main
from tests.importers import maps

FILES = {
    "donjon": maps.donjon(),
    "Watabou": maps.watabou(),
    "door key": b"name,area,beyond\nOak,Hall,Well",
    "area key": b"name,level,open_to\nHall,2,Well\nWell,2,",
    "prose": b"1. Hall: bare.\n2. Well: deep.",
}


def run(capsysbinary, *args):
    code = main(list(map(str, args)))
    out, err = capsysbinary.readouterr()
    return code, out.decode("utf-8-sig"), err.decode()


@pytest.mark.parametrize(("kind", "count"), [*zip(FILES, (5, 7, 2, 2, 2), strict=True)])
def test_any_file_has_an_area_key_and_a_map(tmp_path, capsysbinary, kind, count):
    (tmp_path / "in").write_bytes(FILES[kind])
    code, out, _ = run(capsysbinary, "check", tmp_path / "in", "--areas")
    assert code == 0 and len(list(csv.DictReader(io.StringIO(out)))) == count
    assert run(capsysbinary, "map", tmp_path / "in", tmp_path / "out.png")[0] == 0
    with Image.open(tmp_path / "out.png") as picture:
        assert picture.format == "PNG" and len(picture.convert("RGB").getcolors(2**24)) > 2


def test_a_seed_gives_one_level_which_check_and_map_read(tmp_path, capsysbinary):
    one, two = tmp_path / "one.json", tmp_path / "two.json"
    _, said, _ = run(capsysbinary, "generate", one, "--size", "small", "--level", 3)
    seed = said.split()[-1].rstrip(".")
    run(capsysbinary, "generate", two, "--size", "small", "--level", 3, "--seed", seed)
    assert one.read_bytes() == two.read_bytes()
    _, out, _ = run(capsysbinary, "check", one, "--areas")
    assert {row["level"] for row in csv.DictReader(io.StringIO(out))} == {"3"}
    assert "Drew level 3" in run(capsysbinary, "map", one, tmp_path / "out.png")[1]


@pytest.mark.parametrize(
    ("data", "args", "cause"),
    [
        (b"name\nOak", ["map", "in", "out"], "nothing to draw"),
        (FILES["area key"], ["map", "in", "out", "--level", "1"], "no level 1, only 2"),
        (FILES["prose"], ["map", "in", "in"], "write over"),
        (b"", ["generate", "out", "--level", "51"], "level"),
        (b"", ["generate", "nowhere/out"], "No such file"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(
    tmp_path, monkeypatch, capsysbinary, data, args, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").write_bytes(data)
    code, _, err = run(capsysbinary, *args)
    assert code == 1 and cause in err
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"in": data}
