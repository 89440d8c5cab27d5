"""A person's results and solo records. Every write is safe to repeat.

They are lists, which Redis packs at any length; a hash of the same games takes three times as much.
"""

from collections.abc import Iterable
from typing import cast

import msgspec

from crazy_eights.features.history.results import PackedRecord, Result
from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.features.people.person_script import DAY_S, PersonScript
from crazy_eights.features.people.profiles import SEEN_AT, Look
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store
from crazy_eights_protocol.profile import MAX_RECORDS, SoloRecord

MAX_RESULTS = 1000

_pack = msgspec.msgpack.encode
_RESULT = msgspec.msgpack.Decoder(Result)
_RECORD = msgspec.msgpack.Decoder(PackedRecord)

# ARGV: a room's code, the time, the result, its solo record or "", and the field and value of how
# the person looked. Answers 1 if the keys that lead to the person are due for a longer life.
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
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = PeopleKeys(store.keys.prefix)
        self._add_result = PersonScript(store, _ADD_RESULT)
        self._add_records = PersonScript(store, _ADD_RECORDS)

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

    async def _list(self, identity: Identity, part: str) -> list[bytes]:
        stored = await self._redis.lrange(self._keys.person(identity, part), 0, -1)
        return cast("list[bytes]", stored)
