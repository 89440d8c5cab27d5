import asyncio

import pytest

from crazy_eights.features.batches import in_batches, in_pieces


@pytest.mark.parametrize("count", [0, 1, 500, 1001])
async def test_every_item_is_answered_in_order(count):
    items = range(count)
    assert await in_pieces(str, items) == list(map(str, items))
    assert await in_batches(lambda item: asyncio.sleep(0, item), iter(items)) == list(items)


async def test_others_have_a_turn_between_pieces():
    made = []
    asyncio.get_running_loop().call_soon(made.append, "another")
    await in_pieces(made.append, range(1000))
    assert 0 < made.index("another") < 1000
