"""Work on many things, a few at a time, so that it holds up no table."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from itertools import islice
from typing import TypeVar

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")

# Enough to share the round trips, though reading a room can take a millisecond.
_AT_ONCE = 10
_MADE_AT_ONCE = 500


async def in_batches(
    ask: Callable[[_Item], Awaitable[_Answer]], items: Iterable[_Item]
) -> list[_Answer]:
    """Answers that come together are read in one turn of the loop, which every table waits for."""
    answers: list[_Answer] = []
    left = iter(items)
    while batch := list(islice(left, _AT_ONCE)):
        answers += await asyncio.gather(*map(ask, batch))
    return answers


async def in_pieces(make: Callable[[_Item], _Answer], items: Sequence[_Item]) -> list[_Answer]:
    """`map` for thousands of items, each of which takes microseconds."""
    made = list(map(make, items[:_MADE_AT_ONCE]))
    for start in range(_MADE_AT_ONCE, len(items), _MADE_AT_ONCE):
        await asyncio.sleep(0)
        made += map(make, items[start : start + _MADE_AT_ONCE])
    return made
