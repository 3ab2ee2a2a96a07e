"""What importing a map costs: at ten times the size, and as the twentieth level of a game."""

import statistics

from tests.bench.import_inputs import ROOMS, donjon
from tests.bench.load import Table, running
from tests.bench.worst import BUSY, OTHER, beside

ROUNDS = 5
LEVELS = 20


async def _imported(other, busy, file, **options):
    """The seconds for the preview and the import together, and the other table's longest wait."""
    shown, reading, wait = await beside(other, busy, "referee import", file=file, **options)
    assert "Import preview" in shown.text, shown.text
    done, writing, longer = await beside(other, busy, "referee import", confirm=True)
    assert "Imported" in done.text, done.text
    return reading + writing, max(wait, longer)


async def _by_size(discord, other):
    files = {rooms: donjon(rooms) for rooms in (ROOMS, 10 * ROOMS)}
    costs = {rooms: [] for rooms in files}
    for number in range(ROUNDS):
        for rooms, file in files.items():
            busy = Table(discord, 1000 * rooms + number)
            await busy.ask("game start")
            costs[rooms].append(await _imported(other, busy, file))
    took = [statistics.median(seconds for seconds, _ in each) for each in costs.values()]
    wait = max(wait for each in costs.values() for _, wait in each)
    print(
        f"Importing {10 * ROOMS:,} rooms against {ROOMS}: {took[1]:.2f} s, {took[0]:.2f} s: "
        f"{took[1] / took[0]:.1f} times; another table waits at worst {1000 * wait:.0f} ms"
    )


async def _by_depth(discord, other):
    busy = Table(discord, BUSY)
    await busy.ask("game start")
    costs = [
        await _imported(other, busy, donjon(ROOMS, f"Level {number}"), level=number)
        for number in range(1, LEVELS + 1)
    ]
    print(
        f"Importing level {LEVELS} against level 1: {costs[-1][0]:.2f} s, {costs[0][0]:.2f} s; "
        f"another table waits at worst {1000 * max(wait for _, wait in costs):.0f} ms"
    )


async def run():
    async with running() as (discord, _, _):
        other = await Table(discord, OTHER).set_up()
        await _by_size(discord, other)
        await _by_depth(discord, other)
