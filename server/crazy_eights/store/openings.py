"""What the limits remember of rooms that were opened: who opened how many, and under which code."""

from redis.asyncio import Redis

from crazy_eights.rooms.state import Identity
from crazy_eights.store.keys import Keys

_DAY_S = 86_400
_CODE_LIFETIME_S = 365 * _DAY_S
_COUNT = """
local count = redis.call("INCR", KEYS[1])
redis.call("EXPIRE", KEYS[1], ARGV[1], "NX")
return {count, redis.call("TTL", KEYS[1])}
"""


class Openings:
    def __init__(self, redis: Redis, keys: Keys) -> None:
        self._redis = redis
        self._keys = keys
        self._count = redis.register_script(_COUNT)

    async def count(self, creator: Identity) -> tuple[int, int]:
        """The person's rooms in a day, this one included, and the seconds left of that day."""
        count, left_s = await self._count([self._keys.rooms_created(creator)], [_DAY_S])
        return count, left_s

    async def remember(self, code: str) -> None:
        """For longer than its room, so that an old link is not taken for a guess."""
        await self._redis.set(self._keys.opened(code), 1, ex=_CODE_LIFETIME_S)

    async def was_opened(self, code: str) -> bool:
        return bool(await self._redis.exists(self._keys.opened(code)))
