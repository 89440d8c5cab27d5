"""A node keeps nothing of a room that is over."""

import gc
import weakref

import pytest

from tests.support.site import eventually


@pytest.fixture
def no_collector():
    """A busy node can go hours without a full collection, so nothing may wait for one."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("farewell", ["leave", "drop"])
async def test_a_room_is_freed_when_its_last_person_has_gone(site, no_collector, farewell):
    players = await site.table("Ann", "Bob", seats=2)
    code = players[0].code
    rooms = [weakref.ref(each.node.rooms[code]) for each in site.nodes if code in each.node.rooms]
    assert rooms
    for player in players:
        if farewell == "leave":
            await player.send("leave")
            await player.closed()
        else:
            await player.drop()
    await eventually(lambda: not any(room() for room in rooms))
