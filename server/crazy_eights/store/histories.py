"""A person's results, solo records and tables. Every write is safe to repeat.

They are lists, which Redis packs at any length; a hash of the same games takes three times as much.
"""

from collections.abc import Iterable
from datetime import date
from typing import cast

import msgspec
from redis.asyncio import Redis

from crazy_eights.people.history import PackedRecord, Result
from crazy_eights.rooms.state import Identity
from crazy_eights.store.keys import Keys
from crazy_eights.store.person_script import DAY_S, PersonScript
from crazy_eights.store.profiles import SEEN_AT, Look
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights_protocol.profile import MAX_RECORDS, SoloRecord

MAX_RESULTS = 1000
MAX_OPEN = 50
MAX_TABLES = 5000

_pack = msgspec.msgpack.encode
_RESULT = msgspec.msgpack.Decoder(Result)
_RECORD = msgspec.msgpack.Decoder(PackedRecord)

# ARGV: a room's code, and when the person had to do with it.
_NOTE_TABLE = f"""
if not redis.call("LPOS", tables, ARGV[1]) then
  redis.call("LPUSH", tables, ARGV[1])
  redis.call("LTRIM", tables, 0, {MAX_TABLES - 1})
end
redis.call("ZADD", open, "GT", ARGV[2], ARGV[1])
redis.call("ZREMRANGEBYRANK", open, 0, {-MAX_OPEN - 1})
keep()
"""
# ARGV as above, then the result, its solo record or "", and the field and value of how the person
# looked. Answers 1 if the keys that lead to the person are due for a longer life.
_ADD_RESULT = f"""
if not redis.call("LPOS", games, ARGV[3]) then
  redis.call("LPUSH", games, ARGV[3])
  redis.call("LTRIM", games, 0, {MAX_RESULTS - 1})
  if ARGV[4] ~= "" and redis.call("RPUSH", records, ARGV[4]) > {MAX_RECORDS} then
    redis.call("LPOP", records)
  end
  redis.call("HSET", profile, ARGV[5], ARGV[6])
  -- A table that has been dealt at again stays open.
  if tonumber(redis.call("ZSCORE", open, ARGV[1]) or 0) < tonumber(ARGV[2]) then
    redis.call("ZREM", open, ARGV[1])
  end
end
keep()
if redis.call("EXISTS", access) == 0 then return 0 end
local now = tonumber(redis.call("TIME")[1])
if tonumber(redis.call("HGET", access, "renewed") or 0) > now - {DAY_S} then return 0 end
redis.call("HSET", access, "renewed", now)
return 1
"""
_ADD_RECORDS = f"""
redis.call("RPUSH", records, unpack(ARGV))
redis.call("LTRIM", records, {-MAX_RECORDS}, -1)
keep()
"""


class Histories:
    def __init__(self, redis: Redis, batcher: Batcher, keys: Keys) -> None:
        self._redis = redis
        self._keys = keys
        self._note_table = PersonScript(batcher, keys, _NOTE_TABLE)
        self._add_result = PersonScript(batcher, keys, _ADD_RESULT)
        self._add_records = PersonScript(batcher, keys, _ADD_RECORDS)

    async def note_table(self, identity: Identity, code: str, at_ms: int) -> None:
        await self._note_table(identity, code, at_ms)

    async def open_tables(self, identity: Identity) -> dict[str, int]:
        """Those that may be open, with when each was noted. Only the room itself knows."""
        rows = await self._redis.zrange(self._keys.person(identity, "open"), 0, -1, withscores=True)
        return {code.decode(): int(at) for code, at in cast("list[tuple[bytes, float]]", rows)}

    async def tables(self, identity: Identity) -> list[str]:
        """Every room that may hold the person's name."""
        return [code.decode() for code in await self._list(identity, "tables")]

    async def add_result(
        self, identity: Identity, result: Result, record: SoloRecord | None, look: Look
    ) -> bool:
        """True, at most once a day, if the caller should have `People.keep` the person."""
        packed = _pack(PackedRecord.of(record)) if record else b""
        seen = SEEN_AT + result.kind, msgspec.json.encode(look)
        table = result.code, result.at_ms
        return bool(await self._add_result(identity, *table, _pack(result), packed, *seen))

    async def results(self, identity: Identity) -> list[Result]:
        """Newest first."""
        results = map(_RESULT.decode, await self._list(identity, "games"))
        return sorted(results, key=lambda result: result.cursor, reverse=True)

    async def records(self, identity: Identity) -> list[SoloRecord]:
        """Oldest first. A game that both a device and its room reported is listed once."""
        stored = map(_RECORD.decode, reversed(await self._list(identity, "records")))
        by_id = {record.id: record for record in stored}
        in_order = sorted(by_id.values(), key=lambda record: (record.at, record.id))
        return [record.unpacked() for record in in_order]

    async def add_records(self, identity: Identity, offered: Iterable[SoloRecord]) -> int:
        """How many were new."""
        known = {_RECORD.decode(each).id for each in await self._list(identity, "records")}
        new = {each.id: _pack(PackedRecord.of(each)) for each in offered if each.id not in known}
        if new:
            await self._add_records(identity, *new.values())
        return len(new)

    async def erase_dailies(self, identity: Identity) -> None:
        """A date's standings are only counts, and stay as they are."""
        history = self._keys.daily_history(identity)
        for day in cast("list[bytes]", await self._redis.hkeys(history)):
            attempts = self._keys.daily_attempts(date.fromisoformat(day.decode()))
            await self._redis.hdel(attempts, identity)
        await self._redis.delete(history)

    async def count(self, identity: Identity, part: str) -> int:
        return int(await self._redis.llen(self._keys.person(identity, part)))

    async def _list(self, identity: Identity, part: str) -> list[bytes]:
        stored = await self._redis.lrange(self._keys.person(identity, part), 0, -1)
        return cast("list[bytes]", stored)
