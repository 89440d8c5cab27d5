"""Has Redis rewrite its append-only file twice a day.

The file holds every write since the last rewrite, so until then it keeps what was deleted.
"""

import asyncio
import contextlib
import logging

from redis.exceptions import ResponseError

from crazy_eights.store.redis.address import Server
from crazy_eights.store.redis.connection import STORE_ERRORS, Topology
from crazy_eights.store.redis.pipe import open_pipe, pack

REWRITTEN = "rewritten"  # a key, under the prefix, that lasts until the next is due

_EVERY_S = 12 * 3600
_LOOK_EVERY_S = 600

log = logging.getLogger(__name__)


class Rewriter:
    def __init__(self, topology: Topology, prefix: str) -> None:
        self._topology = topology
        self._key = prefix + REWRITTEN

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY_S)
            with contextlib.suppress(*STORE_ERRORS):
                await self.rewrite_if_due()

    async def rewrite_if_due(self) -> None:
        topology = self._topology
        if await topology.client.exists(self._key):
            return
        # The command would give a file to a Redis that keeps none.
        if any(info.get("aof_enabled") for info in await topology.infos("persistence")):
            await asyncio.gather(*map(self._rewrite_at, await topology.servers()))
        await topology.client.set(self._key, 1, ex=_EVERY_S)

    async def _rewrite_at(self, server: Server) -> None:
        try:
            (await open_pipe(self._topology.address, server, pack(("BGREWRITEAOF",)))).close()
        except STORE_ERRORS as error:
            if isinstance(error, ResponseError) and "in progress" in str(error):
                return
            log.warning(
                "Redis at %s did not rewrite its append-only file, which keeps what was "
                "deleted: %s",
                server,
                error,
            )
