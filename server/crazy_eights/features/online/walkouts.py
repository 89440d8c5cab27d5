"""When a person walked out of a match."""

from typing import cast

from crazy_eights.features.online.keys import OnlineKeys
from crazy_eights.features.online.leaving import REMEMBERED_MS
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store

_MOST_KEPT = 20

# KEYS: a person's walkouts. ARGV: a time, and the match.
_NOTE = f"""
redis.call("ZADD", KEYS[1], ARGV[1], ARGV[2])
redis.call("ZREMRANGEBYRANK", KEYS[1], 0, {-_MOST_KEPT - 1})
redis.call("PEXPIRE", KEYS[1], {REMEMBERED_MS})
"""


class Walkouts:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = OnlineKeys(store.keys.prefix)
        self._note = store.redis.register_script(_NOTE)

    async def note(self, identity: Identity, match: str, at_ms: int) -> None:
        await self._note([self._keys.walkouts(identity)], [at_ms, match])

    async def of(self, identity: Identity) -> list[int]:
        rows = await self._redis.zrange(self._keys.walkouts(identity), 0, -1, withscores=True)
        return [int(at_ms) for _, at_ms in cast("list[tuple[bytes, float]]", rows)]

    async def forget(self, identity: Identity) -> None:
        await self._redis.delete(self._keys.walkouts(identity))
