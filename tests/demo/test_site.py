"""The page's server, over real HTTP on loopback. walk.py tries the page itself in a browser."""

import base64
import re
import signal
import subprocess
import sys
import time
from functools import partial
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import pytest

from bot.demo import seats
from bot.demo.browser import site
from tests import ROOT


class Tab:
    def __init__(self, http, address, seat="fighter", place="table"):
        self.http, self.address, self.here = http, address, f"{address}{seat}/{place}/"

    def of(self, seat, place="table"):
        return Tab(self.http, self.address, seat, place)

    async def get(self, path, **query):
        async with self.http.get(self.here + path, params=query) as response:
            return await response.json()

    async def status(self, url, method="GET", **how):
        async with self.http.request(method, url, **how) as response:
            return response.status

    async def messages(self):
        return (await self.get("view"))["messages"]

    async def latest(self):
        return (await self.messages())[-1]

    async def act(self, kind, **fields):
        async with self.http.post(self.here + "act", json={"type": kind, **fields}) as response:
            return await response.json()

    async def type(self, line, name=None, data=b""):
        file = name and {"name": name, "data": base64.b64encode(data).decode()}
        return await self.act("type", line=line, file=file)

    async def press(self, label, message=None):
        message = message or await self.latest()
        (button,) = (each for row in message["rows"] for each in row if each["label"] == label)
        return await self.act("press", message=message["id"], control=button["id"])

    async def suggested(self, line):
        return [each["line"] for each in await self.get("suggest", line=line)]


def words(message):
    (card,) = message["cards"]
    return "\n".join("".join(run["text"] for run in card[part]) for part in ("title", "text"))


@pytest.fixture
async def tab(console):
    async with site.serving(console.server) as address, aiohttp.ClientSession() as http:
        yield Tab(http, address)


async def test_a_press_moves_the_party_and_only_the_referee_is_told_the_secrets(tab):
    await tab.press("A · north")
    card = await tab.latest()
    assert card["author"] == "Doorwarden" and "Weighing Hall" in words(card)
    (picture,) = card["files"]
    assert picture["picture"] and "The party is in Weighing Hall" in picture["alt"]
    async with tab.http.get(f"{tab.here}files/{picture['id']}") as response:
        assert response.content_type == "image/png" and (await response.read())[1:4] == b"PNG"

    dm = tab.of("referee", "dm")
    alert = next(each for each in await dm.messages() if "Brinefolk" in words(each))
    for place in ("table", "spare", "dm"):
        assert "Brinefolk" not in str(await tab.of("fighter", place).get("view"))
    assert "no such message" in (await tab.of("elf", "dm").press("Read note aloud", alert))["error"]
    await dm.press("Read note aloud", alert)
    assert "Brinefolk" in words(await tab.latest())


async def test_a_digest_arrives_once_its_real_minutes_have_passed(tab, monkeypatch):
    dm = tab.of("referee", "dm")
    await dm.type("/game settings alerts:digest")
    await tab.type("/party move to:A")
    assert "Brinefolk" not in str(await dm.messages())
    next_day = SimpleNamespace(perf_counter=lambda: time.perf_counter() + 24 * 3600)
    monkeypatch.setattr(seats, "time", next_day)
    assert "Brinefolk" in str(await dm.messages())


async def test_a_private_reply_and_its_picture_are_for_one_seat(tab):
    referee = tab.of("referee")
    await referee.type("/dungeon map")
    reply = await referee.latest()
    assert reply["private"] and reply["asked"] == ["referee", "/dungeon map"]
    assert reply["id"] not in [each["id"] for each in await tab.messages()]
    path = f"files/{reply['files'][0]['id']}"
    assert (await tab.status(referee.here + path), await tab.status(tab.here + path)) == (200, 404)


async def test_a_second_channel_holds_its_own_game_from_an_attached_file(tab):
    spare = tab.of("guest", "spare")
    await spare.type("/game start")
    await spare.type("/referee import", "my level: 2.csv", b"name,area\nRed door,Porch\n")
    await spare.press("Import")
    await spare.type("/referee export")
    (file,) = (await spare.latest())["files"]
    async with tab.http.get(f"{spare.here}files/{file['id']}") as response:
        assert response.content_type == "application/octet-stream"
        assert b"Red door" in (data := await response.read()) and b"Oak door" not in data


async def test_a_form_is_filled_by_the_seat_that_opened_it(tab):
    referee = tab.of("referee", "dm")
    (blank,) = (await referee.type("/referee import"))["form"]["blanks"]
    assert blank["long"] and blank["required"]
    values = {blank["id"]: "name,area\nRed door,Porch"}
    assert (await tab.act("fill", values=values))["error"] == "No form is open."
    assert "cannot be empty" in (await referee.act("fill", values={blank["id"]: ""}))["error"]
    assert await referee.act("fill", values=values) == {"form": None}
    assert "1 door" in words(await referee.latest())


async def test_a_choice_from_a_menu(tab, crowded_hall):
    card = await tab.latest()
    (menu,) = card["rows"][0]
    choice = menu["choices"][-1]["value"]
    await tab.act("press", message=card["id"], control=menu["id"], choice=choice)
    assert "Door 23" in words(await tab.latest())


async def test_suggestions(tab):
    await tab.press("A · north")
    exactly = {
        "hello": [],
        "/door ki": ["/door kick "],
        "/kick": ["/door kick "],
        "/door kick oa": ["/door kick door:Oak door "],
        "/door kick door:": ["/door kick door:Chapel gate ", "/door kick door:Oak door "],
        "/door kick door:Oak door ti": ["/door kick door:Oak door times:"],
        "/door spike position:s": ["/door spike position:shut "],
        "/door open door:Oak door ": ["/door open door:Oak door character:"],
        "/door open Oak door ": ["/door open Oak door character:"],
        "/game referee add user:@e": ["/game referee add user:elf "],
        "/referee import file:salt-cellars.j": ["/referee import file:salt-cellars.json "],
        "/referee show door:Loose": [],
    }
    for line, expected in exactly.items():
        assert sorted(await tab.suggested(line)) == expected, line
    assert "/door kick times:" in await tab.suggested("/door kick ")
    assert any("Loose panel" in at for at in await tab.of("referee").suggested("/referee show Lo"))


async def test_what_users_type_comes_back_as_the_same_text(tab):
    name = r"<img src=x> **a\b** `c` <@1>"
    await tab.type(f"/character add name:{name}")
    (card,) = (await tab.latest())["cards"]
    assert {"style": "bold", "text": name, "channel": ""} in card["text"]


async def test_mistakes_are_named_and_change_nothing(tab, tmp_path):
    mine, referee = tmp_path / "mine.csv", tab.of("referee")
    mine.write_text("name\nPrivate door\n")
    before = await referee.get("view")
    for line, file, cause in [
        ("hello", (), "only commands"),
        ("/dance", (), "No such command"),
        ("/door kick times:99", (), "20"),
        ("/look", ("a.csv", b"a"), "/look takes no file"),
        (f"/referee import file:{mine}", (), "Attach a file"),
        ("/referee import file:house.toml", (), "Attach a file"),
        ("/referee import", ("big.csv", bytes(site.MOST_BYTES + 1)), "up to 10 MB"),
    ]:
        assert cause in (await referee.type(line, *file))["error"], line
    assert "Invalid value" in (await referee.act("dance"))["error"]
    assert await referee.get("view") == before


async def test_it_answers_only_its_own_page_at_its_own_address(tab):
    parts = urlsplit(tab.address)
    origin, roll = f"http://{parts.netloc}", {"type": "type", "line": "/roll d6"}
    before = await tab.get("view")
    assert parts.hostname == "127.0.0.1" and len(parts.path) > 20
    for path in ("/", "/page.js", "/fighter/table/view", "/guess/fighter/table/view"):
        assert await tab.status(origin + path) == 404
    for path in ("site.py", "..%2Fsite.py", "nobody/table/view", "fighter/nowhere/view"):
        assert await tab.status(tab.address + path) == 404
    assert await tab.status(f"{origin}/guess/fighter/table/act", "POST", json=roll) == 404
    for other in ("null", "http://elsewhere.invalid"):
        assert (
            await tab.status(tab.here + "act", "POST", json=roll, headers={"Origin": other}) == 403
        )
    assert await tab.get("view") == before
    assert await tab.status(tab.here + "act", "POST", json=roll, headers={"Origin": origin}) == 200


async def test_the_page_is_whole_loads_nothing_from_elsewhere_and_writes_no_html(tab):
    waiting, loaded = [""], set()
    while waiting:
        loaded.add(name := waiting.pop())
        async with tab.http.get(tab.address + name) as response:
            assert response.status == 200, name
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]
            text = await response.text()
        assert not re.search(r"://|innerHTML|outerHTML|insertAdjacentHTML", text), name
        waiting += set(re.findall(r'"(?:\./)?(\w+\.(?:js|css))"', text)) - loaded
    shipped = {each.name for each in (ROOT / "bot/demo/browser/page").iterdir()}
    assert loaded - {""} == shipped - {"index.html"}


async def test_the_command_prints_an_address_and_stops_at_ctrl_c():
    command = [sys.executable, "-m", "bot", "demo", "--browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A background job ignores Ctrl-C, and so would its children.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=ROOT, text=True, preexec_fn=heeding, **pipes) as demo:
        try:
            address = demo.stdout.readline().removeprefix("Open ").strip()
            async with aiohttp.ClientSession() as http:
                assert "Weighing Hall" in words(await Tab(http, address).latest())
            demo.send_signal(signal.SIGINT)
            assert (demo.wait(30), demo.stderr.read()) == (0, "")
        finally:
            demo.kill()
