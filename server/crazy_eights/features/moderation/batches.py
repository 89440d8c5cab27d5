import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")

_AT_ONCE = 20


async def in_batches(
    ask: Callable[[_Item], Awaitable[_Answer]], items: Sequence[_Item]
) -> list[_Answer]:
    """Answers that come together are read in one turn of the loop, which every table waits for."""
    answers: list[_Answer] = []
    for start in range(0, len(items), _AT_ONCE):
        answers += await asyncio.gather(*map(ask, items[start : start + _AT_ONCE]))
    return answers
