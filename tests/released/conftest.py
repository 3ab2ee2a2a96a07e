import pytest

from tests.released import campaign


@pytest.fixture
async def old(server):
    """The server, running on the database that 0.1.0 wrote."""
    await campaign.resume(server)
    return server
