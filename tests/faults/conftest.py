import sys

import pytest_asyncio

from tools.soak.fleet import Fleet

# The simulation runs Redis's scripts with lupa, which has no wheel for these.
collect_ignore = ["test_simulation.py"] if sys.version_info >= (3, 15) else []


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_fleet():
    async with Fleet(2) as fleet:
        yield fleet


@pytest_asyncio.fixture(loop_scope="module")
async def fleet(shared_fleet):
    """Two healthy nodes. One that logs an error, or a socket that misses a version, fails."""
    fleet = shared_fleet
    await fleet.heal()
    for node in fleet.nodes:
        node.log.write_text("")
    yield fleet
    players, fleet.players = fleet.players, []
    for player in players:
        await player.drop()
    assert not fleet.errors_logged()
    assert not any(player.gaps for player in players)
