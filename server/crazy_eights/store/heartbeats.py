"""Each node keeps a key alive, so that the others can tell when it has died."""

from collections.abc import Iterable

from redis.asyncio import Redis

from crazy_eights.store.keys import Keys

HEARTBEAT_LIFETIME_MS = 8000


class Heartbeats:
    def __init__(self, redis: Redis, keys: Keys) -> None:
        self._redis = redis
        self._keys = keys

    async def beat(self, node: str) -> None:
        await self._redis.set(self._keys.heartbeat(node), 1, px=HEARTBEAT_LIFETIME_MS)

    async def stop(self, node: str) -> None:
        await self._redis.delete(self._keys.heartbeat(node))

    async def dead_among(self, nodes: Iterable[str]) -> set[str]:
        return {node for node in nodes if not await self._redis.exists(self._keys.heartbeat(node))}

    async def redis_time_ms(self) -> int:
        seconds, microseconds = await self._redis.time()
        return seconds * 1000 + microseconds // 1000
