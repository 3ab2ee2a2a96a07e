import pytest

from tests.process.running import online
from tests.process.standin import StandIn


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def database(tmp_path):
    return tmp_path / "doorwarden.db"


@pytest.fixture
async def bot(discord, database):
    """Running, with a game in which every kick raises an alert."""
    async with online(discord, database, DOORWARDEN_LOG_LEVEL="debug") as running:
        await discord.ask("game start")
        await discord.ask("game settings", wander_chance=6, noise="attempt", wander_every=99)
        await discord.ask("character add", name="Brunhild", constitution=18)
        await discord.ask("referee add", name="Oak", strength=99)
        yield running
