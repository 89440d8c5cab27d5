"""Each node keeps a key alive, so that the others can tell when it has died.

These go with the commits, so no crowd of requests delays them, and they fail when commits would.
"""

import asyncio
from collections.abc import Iterable
from typing import Any

from crazy_eights.store.keys import Keys
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.store.redis.health import Health
from crazy_eights.store.redis.pipe import pack

HEARTBEAT_LIFETIME_MS = 8000


class Heartbeats:
    def __init__(self, batcher: Batcher, keys: Keys, health: Health) -> None:
        self._health = health
        self._batcher = batcher
        self._keys = keys

    async def beat(self, node: str) -> None:
        try:
            await self._ask("SET", node, 1, "PX", HEARTBEAT_LIFETIME_MS)
        except STORE_ERRORS as error:
            self._health.note_heartbeat(error)
            raise
        self._health.note_heartbeat(None)

    async def stop(self, node: str) -> None:
        await self._ask("DEL", node)

    async def dead_among(self, nodes: Iterable[str]) -> set[str]:
        nodes = list(nodes)
        alive = await asyncio.gather(*(self._ask("EXISTS", node) for node in nodes))
        return {node for node, is_alive in zip(nodes, alive, strict=True) if not is_alive}

    async def redis_time_ms(self) -> int:
        # Always by way of one key, so that in a Cluster every node follows the same clock.
        seconds, microseconds = await self._batcher.ask(self._keys.prefix, pack(("TIME",)))
        return int(seconds) * 1000 + int(microseconds) // 1000

    async def _ask(self, command: str, node: str, *values: str | int) -> Any:
        key = self._keys.heartbeat(node)
        return await self._batcher.ask(key, pack((command, key, *values)))
