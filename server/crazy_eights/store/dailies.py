"""Each date's deal and standings, and each person's results. Every write is safe to repeat."""

import secrets
from datetime import date
from typing import NamedTuple, cast

import msgspec
from redis.asyncio import Redis

from crazy_eights.daily.attempt import Results
from crazy_eights.daily.deal import DailyDeal
from crazy_eights.rooms.state import Identity
from crazy_eights.store.keys import Keys
from crazy_eights_protocol.api import DailyResult

# Longer than a room that was left mid-attempt is kept, and with it a result yet to be counted.
_ATTEMPTS_LIFETIME_S = 35 * 86_400
_HISTORY_LIFETIME_S = 2 * 365 * 86_400

# KEYS: the date's attempts and standings. ARGV: the person, the room's code, a lifetime.
# An attempt holds its room's code until it is counted.
_CLAIM = """
if redis.call("HSETNX", KEYS[1], ARGV[1], ARGV[2]) == 1 then
  redis.call("HINCRBY", KEYS[2], "playing", 1)
  redis.call("EXPIRE", KEYS[1], ARGV[3], "NX")
end
return redis.call("HGET", KEYS[1], ARGV[1]) == ARGV[2]
"""
# As above, but ARGV[3] is the outcome: "lost", "unranked", or the turns of a win.
_COUNT = """
if redis.call("HGET", KEYS[1], ARGV[1]) == ARGV[2] then
  redis.call("HSET", KEYS[1], ARGV[1], "counted")
  redis.call("HINCRBY", KEYS[2], "playing", -1)
  redis.call("HINCRBY", KEYS[2], ARGV[3], 1)
end
"""
# KEYS: the person's history, a hash of JSON by date. ARGV: a room's DailyResult, a lifetime.
# Merging only ever improves an entry, so rooms may report in any order and any number of times.
_REMEMBER = """
local new, null = cjson.decode(ARGV[1]), cjson.null
local kept = cjson.decode(redis.call("HGET", KEYS[1], new.date) or ARGV[1])
if new.ranked ~= null and (kept.ranked == null or kept.ranked == "playing") then
  kept.ranked, kept.turns, kept.room = new.ranked, new.turns, new.room
end
if new.best ~= null and (kept.best == null or new.best < kept.best) then kept.best = new.best end
kept.solved = kept.solved or new.solved
redis.call("HSET", KEYS[1], new.date, cjson.encode(kept))
redis.call("EXPIRE", KEYS[1], ARGV[2])
"""


class Debt(NamedTuple):
    """Says that a room may hold results that have not been counted."""

    code: str
    entry: bytes
    noted_ms: int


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
        return bool(await self._claim(self._day_keys(day), [identity, code, _ATTEMPTS_LIFETIME_S]))

    async def count(self, day: date, identity: Identity, code: str, results: Results) -> None:
        if results.ranked not in (None, "playing"):
            outcome = str(results.ranked_turns or results.ranked)
            await self._count(self._day_keys(day), [identity, code, outcome])
        room = code if results.ranked else None
        result = DailyResult(
            str(day), results.ranked, results.ranked_turns, results.best_turns, results.solved, room
        )
        await self._remember(
            [self._keys.daily_history(identity)], [msgspec.json.encode(result), _HISTORY_LIFETIME_S]
        )
        await self._redis.zrem(self._keys.daily_debts(), _debt_entry(code, results))

    async def standings(self, day: date) -> dict[str, int]:
        """How many first attempts are "playing", "lost", "unranked" or won in so many turns."""
        fields = await self._redis.hgetall(self._keys.daily_standings(day))
        return {name.decode(): int(n) for name, n in cast("dict[bytes, bytes]", fields).items()}

    async def history(self, identity: Identity) -> list[DailyResult]:
        entries = await self._redis.hvals(self._keys.daily_history(identity))
        return [msgspec.json.decode(entry, type=DailyResult) for entry in entries]

    async def note_debt(self, code: str, results: Results, now_ms: int) -> None:
        """Counting these very results clears it, so it cannot clear a debt for later ones."""
        await self._redis.zadd(self._keys.daily_debts(), {_debt_entry(code, results): now_ms})

    async def clear_debt(self, debt: Debt) -> None:
        await self._redis.zrem(self._keys.daily_debts(), debt.entry)

    async def oldest_debts(self, most: int) -> list[Debt]:
        rows = await self._redis.zrange(self._keys.daily_debts(), 0, most - 1, withscores=True)
        return [
            Debt(msgspec.json.decode(entry)[0], entry, int(noted_ms))
            for entry, noted_ms in cast("list[tuple[bytes, float]]", rows)
        ]

    def _day_keys(self, day: date) -> list[str]:
        return [self._keys.daily_attempts(day), self._keys.daily_standings(day)]

    async def _first_to_store(self, key: str, value: bytes) -> bytes:
        earlier = await self._redis.set(key, value, nx=True, get=True)
        return cast("bytes | None", earlier) or value


def _debt_entry(code: str, results: Results) -> bytes:
    return msgspec.json.encode((code, results))
