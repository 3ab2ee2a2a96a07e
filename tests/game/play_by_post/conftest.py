import pytest

KEY = """\
name,state,strength,area,beyond,wall,stays_open,trap
Arch,open,12,Hall,Yard,north,yes,
Gate,open,12,Yard,Crypt,east,yes,
Oak,stuck,99,Hall,Cell,west,no,
Ash,closed,12,Hall,Store,south,no,Darts
"""


@pytest.fixture
async def game(server):
    """Ann's Brunhild and Bob's Bors are in the Hall, and Arch stands open to the Yard."""
    await server.ref("game start", name="Keep")
    await server.load(KEY)
    await server.ref("area edit", area="Hall", description="Tall and cold.")
    await server.ref("referee scene", area="Hall")
    await server.ann("character add", name="Brunhild", constitution=18)
    await server.bob("character add", name="Bors")
    return server
