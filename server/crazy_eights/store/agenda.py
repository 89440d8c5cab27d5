"""Jobs that are due in rooms at set times, for any node to run: deadlines, and pending effects.

It is a few sorted sets, so that no one shard of a Cluster carries it all.
"""

import asyncio
import zlib

import msgspec
from msgspec import Struct

from crazy_eights.store.keys import Keys
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.redis.script import Script

SHARDS = 8
# A job that its node does not finish within this time is run again.
LEASE_MS = 10_000

_TAKEN_AT_ONCE = 32
# ARGV: the time, the lease's end, and how many to take.
_TAKE = """
local due = redis.call("ZRANGE", KEYS[1], "-inf", ARGV[1], "BYSCORE", "LIMIT", 0, ARGV[3])
for _, job in ipairs(due) do redis.call("ZADD", KEYS[1], "XX", ARGV[2], job) end
return due
"""
# ARGV: the job, and the score that its runner knows. A job that was added again since then stays.
_FINISH = """
if tonumber(redis.call("ZSCORE", KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then
  redis.call("ZREM", KEYS[1], ARGV[1])
end
"""


class Job(Struct, frozen=True, array_like=True):
    """With a `head`, it carries out that commit's effects. With none, it acts on a deadline."""

    code: str
    due_ms: int
    head: bytes | None = None


class Agenda:
    def __init__(self, batcher: Batcher, keys: Keys) -> None:
        self._batcher = batcher
        self._shards = [keys.agenda(shard) for shard in range(SHARDS)]
        self._take = Script(batcher, _TAKE)
        self._finish = Script(batcher, _FINISH)

    async def add(self, job: Job) -> None:
        key = self._shard_of(job)
        await self._batcher.ask(key, pack(("ZADD", key, job.due_ms, msgspec.json.encode(job))))

    async def take_due(self, now_ms: int) -> list[Job]:
        """No other node is given them before `now_ms + LEASE_MS`."""
        values = (now_ms, now_ms + LEASE_MS, _TAKEN_AT_ONCE)
        asked = (self._take.ask(key, *values) for key in self._shards)
        replies = await asyncio.gather(*asked, return_exceptions=True)
        # A shard that is down must not hold up the others.
        taken = [each for reply in replies if isinstance(reply, list) for each in reply]
        return [msgspec.json.decode(each, type=Job) for each in taken]

    async def finish(self, job: Job, held_until_ms: int) -> None:
        await self._finish.ask(self._shard_of(job), msgspec.json.encode(job), held_until_ms)

    def _shard_of(self, job: Job) -> str:
        return self._shards[zlib.crc32(job.code.encode()) % SHARDS]
