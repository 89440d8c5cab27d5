"""Each date's deal and standings, and each person's results. Every write is safe to repeat."""

import secrets
from datetime import date
from typing import cast

import msgspec
from redis.asyncio import Redis

from crazy_eights.daily.attempt import Results
from crazy_eights.daily.deal import DailyDeal
from crazy_eights.rooms.state import Identity
from crazy_eights.store.keys import Keys

# KEYS: the date's attempts and standings. ARGV: the person, the room's code.
# An attempt holds its room's code until it is counted.
_CLAIM = """
if redis.call("HSETNX", KEYS[1], ARGV[1], ARGV[2]) == 1 then
  redis.call("HINCRBY", KEYS[2], "playing", 1)
end
return redis.call("HGET", KEYS[1], ARGV[1]) == ARGV[2]
"""
# As above, and ARGV[3] is the outcome: "lost", "unranked", or the turns of a win.
_COUNT = """
if redis.call("HGET", KEYS[1], ARGV[1]) == ARGV[2] then
  redis.call("HSET", KEYS[1], ARGV[1], "counted")
  redis.call("HINCRBY", KEYS[2], "playing", -1)
  redis.call("HINCRBY", KEYS[2], ARGV[3], 1)
end
"""
# KEYS: the person's history. ARGV: the date, then ranked, its turns, best turns, solved (or "").
_REMEMBER = """
local function field(name) return ARGV[1] .. ":" .. name end
local ranked = redis.call("HGET", KEYS[1], field("ranked"))
if ARGV[2] ~= "" and (not ranked or ranked == "playing") then
  redis.call("HSET", KEYS[1], field("ranked"), ARGV[2], field("turns"), ARGV[3])
end
local best = redis.call("HGET", KEYS[1], field("best"))
if ARGV[4] ~= "" and (not best or tonumber(ARGV[4]) < tonumber(best)) then
  redis.call("HSET", KEYS[1], field("best"), ARGV[4])
end
if ARGV[5] ~= "" then redis.call("HSET", KEYS[1], field("solved"), 1) end
"""


class DailyStore:
    def __init__(self, redis: Redis, keys: Keys) -> None:
        self._redis = redis
        self._keys = keys
        self._claim = redis.register_script(_CLAIM)
        self._count = redis.register_script(_COUNT)
        self._remember = redis.register_script(_REMEMBER)

    async def secret(self) -> bytes:
        return await self._first_to_store(self._keys.daily_secret(), secrets.token_bytes(32))

    async def deal(self, day: date) -> DailyDeal | None:
        stored = await self._redis.get(self._keys.daily_deal(day))
        return None if stored is None else msgspec.json.decode(stored, type=DailyDeal)

    async def keep_deal(self, day: date, deal: DailyDeal) -> DailyDeal:
        """The date's deal for good, which is another node's if that came first."""
        stored = await self._first_to_store(self._keys.daily_deal(day), msgspec.json.encode(deal))
        return msgspec.json.decode(stored, type=DailyDeal)

    async def claim_first_attempt(self, day: date, identity: Identity, code: str) -> bool:
        return bool(await self._claim(self._day_keys(day), [identity, code]))

    async def count(self, day: date, identity: Identity, code: str, results: Results) -> None:
        if results.ranked not in (None, "playing"):
            outcome = str(results.ranked_turns or results.ranked)
            await self._count(self._day_keys(day), [identity, code, outcome])
        values = (results.ranked, results.ranked_turns, results.best_turns, results.solved)
        await self._remember(
            [self._keys.daily_history(identity)], [str(day), *(str(each or "") for each in values)]
        )

    async def standings(self, day: date) -> dict[str, int]:
        fields = await self._fields(self._keys.daily_standings(day))
        return {outcome: int(count) for outcome, count in fields.items()}

    async def history(self, identity: Identity) -> dict[str, str]:
        return await self._fields(self._keys.daily_history(identity))

    async def note_debt(self, code: str, now_ms: int) -> None:
        await self._redis.zadd(self._keys.daily_debts(), {code: now_ms})

    async def clear_debt(self, code: str) -> None:
        await self._redis.zrem(self._keys.daily_debts(), code)

    async def debts(self, noted_before_ms: int, most: int) -> list[str]:
        codes = await self._redis.zrangebyscore(
            self._keys.daily_debts(), 0, noted_before_ms, start=0, num=most
        )
        return [code.decode() for code in cast("list[bytes]", codes)]

    def _day_keys(self, day: date) -> list[str]:
        return [self._keys.daily_attempts(day), self._keys.daily_standings(day)]

    async def _first_to_store(self, key: str, value: bytes) -> bytes:
        earlier = await self._redis.set(key, value, nx=True, get=True)
        return cast("bytes | None", earlier) or value

    async def _fields(self, key: str) -> dict[str, str]:
        fields = cast("dict[bytes, bytes]", await self._redis.hgetall(key))
        return {name.decode(): value.decode() for name, value in fields.items()}
