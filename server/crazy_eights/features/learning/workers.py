"""Where the searches run."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from crazy_eights.node.pool import Pool, PoolFull
from crazy_eights_protocol.refusals import Refusal

P = ParamSpec("P")
T = TypeVar("T")

# A client waits 15 s for an answer, and a review can take one or two.
_REVIEWS_AT_ONCE = 6


class Workers:
    """Slow work has a process of its own, so that no move in a puzzle waits behind it."""

    def __init__(self, quick: Pool) -> None:
        self._quick = quick
        self._slow = Pool(1, _REVIEWS_AT_ONCE)

    async def quick(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _run(self._quick, job, *args, **kwargs)

    async def slow(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _run(self._slow, job, *args, **kwargs)

    async def close(self) -> None:
        await self._slow.close()


async def _run(pool: Pool, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        return await pool.run(job, *args, **kwargs)
    except PoolFull:
        raise Refusal(
            "unavailable", "The server has much to work out; try again shortly."
        ) from None
