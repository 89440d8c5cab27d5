"""The rooms that some node must visit at some time, though none has a socket in them.

It is a few sorted sets, so that no one shard of a Cluster carries it all.
"""

import asyncio
import zlib

import msgspec
from msgspec import Struct

from crazy_eights.store.batcher import Batcher
from crazy_eights.store.keys import Keys
from crazy_eights.store.pipe import pack
from crazy_eights.store.script import Script

SHARDS = 8
# A visit that its node does not finish within this time is made again.
LEASE_MS = 10_000

_TAKEN_AT_ONCE = 32
# ARGV: the time, the lease's end, and how many to take.
_TAKE = """
local due = redis.call("ZRANGE", KEYS[1], "-inf", ARGV[1], "BYSCORE", "LIMIT", 0, ARGV[3])
for _, visit in ipairs(due) do redis.call("ZADD", KEYS[1], "XX", ARGV[2], visit) end
return due
"""
# ARGV: the visit, and the time that it had. One that has been asked for anew stays.
_FINISH = """
if tonumber(redis.call("ZSCORE", KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then
  redis.call("ZREM", KEYS[1], ARGV[1])
end
"""


class Visit(Struct, frozen=True, array_like=True):
    """For the effects of the commit with this `head`, or without one for a deadline."""

    code: str
    due_ms: int
    head: bytes | None = None


class Agenda:
    def __init__(self, batcher: Batcher, keys: Keys) -> None:
        self._batcher = batcher
        self._shards = [keys.agenda(shard) for shard in range(SHARDS)]
        self._take = Script(batcher, _TAKE)
        self._finish = Script(batcher, _FINISH)

    async def add(self, visit: Visit) -> None:
        key = self._shard_of(visit)
        await self._batcher.ask(key, pack(("ZADD", key, visit.due_ms, msgspec.json.encode(visit))))

    async def take_due(self, now_ms: int) -> list[Visit]:
        """No other node is given them before `now_ms + LEASE_MS`."""
        values = (now_ms, now_ms + LEASE_MS, _TAKEN_AT_ONCE)
        asked = (self._take.ask(key, *values) for key in self._shards)
        replies = await asyncio.gather(*asked, return_exceptions=True)
        # A shard that is down must not hold up the others.
        taken = [each for reply in replies if isinstance(reply, list) for each in reply]
        return [msgspec.json.decode(each, type=Visit) for each in taken]

    async def finish(self, visit: Visit, held_until_ms: int) -> None:
        await self._finish.ask(self._shard_of(visit), msgspec.json.encode(visit), held_until_ms)

    def _shard_of(self, visit: Visit) -> str:
        return self._shards[zlib.crc32(visit.code.encode()) % SHARDS]
