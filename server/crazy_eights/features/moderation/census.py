"""How many are playing now, as each node last counted, and how many matches each day had."""

import asyncio
from collections.abc import Sequence
from datetime import date
from typing import cast

import msgspec

from crazy_eights.features.moderation.keys import ModerationKeys
from crazy_eights.store.redis.script import Script
from crazy_eights.store.store import Store

# A node counts every two seconds. One that has not for this long is left out.
_STALE_MS = 8000
_DAY_LIFETIME_S = 90 * 86_400

# KEYS: the nodes' counts, and the codes of their tables. ARGV: a node, its count, its codes, and
# the time before which a count is stale. Answers the counts that are left.
_REPORT = """
redis.call("HSET", KEYS[1], ARGV[1], ARGV[2])
redis.call("HSET", KEYS[2], ARGV[1], ARGV[3])
for _, node in ipairs(redis.call("HKEYS", KEYS[1])) do
  if cjson.decode(redis.call("HGET", KEYS[1], node)).at_ms < tonumber(ARGV[4]) then
    redis.call("HDEL", KEYS[1], node)
    redis.call("HDEL", KEYS[2], node)
  end
end
return redis.call("HVALS", KEYS[1])
"""
# A HyperLogLog, which takes 12 kB at most, and counts a match once however often it is told.
_COUNT_MATCH = """
redis.call("PFADD", KEYS[1], ARGV[1])
redis.call("EXPIRE", KEYS[1], ARGV[2])
"""


class Count(msgspec.Struct, frozen=True):
    at_ms: int
    people: int
    tables: int


class Census:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = ModerationKeys(store.keys.prefix)
        self._report = store.redis.register_script(_REPORT)
        self._count_match = Script(store.batcher, _COUNT_MATCH)

    async def report(self, node: str, own: Count, codes: Sequence[str]) -> Count:
        """The sum over all nodes."""
        keys = [self._keys.census_counts(), self._keys.census_tables()]
        values = (node, msgspec.json.encode(own), " ".join(codes), own.at_ms - _STALE_MS)
        counts = [msgspec.json.decode(row, type=Count) for row in await self._report(keys, values)]
        people, tables = sum(each.people for each in counts), sum(each.tables for each in counts)
        return Count(own.at_ms, people, tables)

    async def codes(self) -> list[str]:
        rows = cast("list[bytes]", await self._redis.hvals(self._keys.census_tables()))
        return sorted({code for row in rows for code in row.decode().split()})

    async def count_match(self, day: date, match: str) -> None:
        await self._count_match.ask(self._keys.matches_on(day), match, _DAY_LIFETIME_S)

    async def matches_on(self, days: Sequence[date]) -> list[int]:
        counts = (self._redis.pfcount(self._keys.matches_on(day)) for day in days)
        return list(await asyncio.gather(*counts))
