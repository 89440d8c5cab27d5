"""Work on stored rooms that is no change to a game."""

import re
from collections.abc import AsyncIterator

from redis.asyncio import Redis

from crazy_eights.store.keys import Keys
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.redis.script import Script

# A round that has been forgotten meanwhile, or a room that has expired, is not brought back.
_REWRITE = """
if redis.call("HEXISTS", KEYS[1], ARGV[1]) == 1 then
  if redis.call("HGET", KEYS[1], ARGV[1]) ~= ARGV[2] then return 0 end
  redis.call("HSET", KEYS[1], ARGV[1], ARGV[3])
end
return 1
"""


class RoomUpkeep:
    def __init__(self, redis: Redis, batcher: Batcher, keys: Keys) -> None:
        self._redis = redis
        self._batcher = batcher
        self._keys = keys
        self._rewrite = Script(batcher, _REWRITE)

    async def rounds(self, code: str) -> dict[bytes, bytes]:
        """Every finished round that the room keeps, by its field."""
        key = self._keys.room(code)
        reply = await self._batcher.ask(key, pack(("HGETALL", key)))
        fields = zip(reply[::2], reply[1::2], strict=True)
        return {field: value for field, value in fields if field.startswith(b"record:")}

    async def has_round(self, code: str, number: int) -> bool:
        return bool(await self._redis.hexists(self._keys.room(code), f"record:{number}"))

    async def rewrite_round(self, code: str, field: bytes, before: bytes, after: bytes) -> bool:
        """False if it has been rewritten since it was read."""
        return bool(await self._rewrite.ask(self._keys.room(code), field, before, after))

    async def codes(self) -> AsyncIterator[str]:
        async for name in self.names(self._keys.room("").removesuffix("}")):
            yield name.removesuffix("}")

    async def names(self, start: str) -> AsyncIterator[str]:
        """The rest of each key that starts so. One may come twice."""
        pattern = re.sub(r"[*?\[\]\\]", r"\\\g<0>", start) + "*"
        async for key in self._redis.scan_iter(pattern, count=1000):
            yield key.decode().removeprefix(start)
