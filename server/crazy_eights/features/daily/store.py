"""Each date's deal and standings, and each person's results. Every write is safe to repeat."""

import secrets
from collections.abc import Sequence
from datetime import date
from typing import cast

import msgspec

from crazy_eights.features.daily.deal import DailyDeal
from crazy_eights.features.daily.keys import DailyKeys
from crazy_eights.rooms.kinds.attempt import Results
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store
from crazy_eights_protocol.api import DailyResult

# It outlasts a room left mid-attempt, whose result may still have to be counted.
_ATTEMPTS_LIFETIME_S = 35 * 86_400
_HISTORY_LIFETIME_S = 2 * 365 * 86_400

# KEYS: the date's attempts and standings. ARGV: the person, the room's code, a lifetime.
# An attempt holds its room's code until it is counted.
_CLAIM = """
if redis.call("HSETNX", KEYS[1], ARGV[1], ARGV[2]) == 1 then
  redis.call("HINCRBY", KEYS[2], "playing", 1)
  redis.call("EXPIRE", KEYS[1], ARGV[3], "NX")
end
return redis.call("HGET", KEYS[1], ARGV[1])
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
local function stage(result)
  if result.ranked == null then return 0 end
  return result.ranked == "playing" and 1 or result.unfinished and 2 or 3
end
if stage(new) > stage(kept) then
  kept.ranked, kept.turns, kept.room = new.ranked, new.turns, new.room
  kept.unfinished, kept.hinted = new.unfinished, kept.hinted or new.hinted
end
if new.best ~= null and (kept.best == null or new.best < kept.best) then kept.best = new.best end
kept.solved = kept.solved or new.solved
redis.call("HSET", KEYS[1], new.date, cjson.encode(kept))
redis.call("EXPIRE", KEYS[1], ARGV[2])
"""


class DailyStore:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = DailyKeys(store.keys.prefix)
        self._claim = store.redis.register_script(_CLAIM)
        self._count = store.redis.register_script(_COUNT)
        self._remember = store.redis.register_script(_REMEMBER)

    async def secret(self) -> bytes:
        return await self._first_to_store(self._keys.daily_secret(), secrets.token_bytes(32))

    async def deal(self, day: date) -> DailyDeal | None:
        stored = await self._redis.get(self._keys.daily_deal(day))
        return None if stored is None else msgspec.json.decode(stored, type=DailyDeal)

    async def keep_deal(self, day: date, deal: DailyDeal) -> DailyDeal:
        """The date's deal for good, which is another node's if that came first."""
        stored = await self._first_to_store(self._keys.daily_deal(day), msgspec.json.encode(deal))
        return msgspec.json.decode(stored, type=DailyDeal)

    async def claim(self, day: date, identity: Identity, code: str) -> str | None:
        """The room of the person's first attempt, which is this one if they had none; None once it
        has been counted."""
        holder = await self._claim(self._day_keys(day), [identity, code, _ATTEMPTS_LIFETIME_S])
        return None if holder == b"counted" else cast("bytes", holder).decode()

    async def unfinished_room(self, day: date, identity: Identity) -> str | None:
        entry = await self._redis.hget(self._keys.daily_history(identity), str(day))
        result = msgspec.json.decode(entry, type=DailyResult) if entry else None
        return result.room if result and (result.unfinished or result.ranked == "playing") else None

    async def count(self, day: date, identity: Identity, code: str, results: Results) -> None:
        if results.ranked not in (None, "playing"):
            outcome = str(results.ranked_turns or results.ranked)
            await self._count(self._day_keys(day), [identity, code, outcome])
        result = DailyResult(
            date=str(day),
            ranked=results.ranked,
            turns=results.ranked_turns,
            best=results.best_turns,
            solved=results.solved,
            room=code if results.ranked else None,
            unfinished=results.unfinished,
            hinted=results.hinted,
        )
        await self._remember(
            [self._keys.daily_history(identity)], [msgspec.json.encode(result), _HISTORY_LIFETIME_S]
        )

    async def standings(self, day: date) -> dict[str, int]:
        """How many first attempts are "playing", "lost", "unranked" or won in so many turns."""
        fields = await self._redis.hgetall(self._keys.daily_standings(day))
        return {name.decode(): int(n) for name, n in cast("dict[bytes, bytes]", fields).items()}

    async def history(self, identity: Identity) -> list[DailyResult]:
        entries = await self._redis.hvals(self._keys.daily_history(identity))
        return [msgspec.json.decode(entry, type=DailyResult) for entry in entries]

    async def results(self, identity: Identity, days: Sequence[date]) -> list[DailyResult | None]:
        stored = await self._redis.hmget(self._keys.daily_history(identity), list(map(str, days)))
        return [msgspec.json.decode(each, type=DailyResult) if each else None for each in stored]

    async def erase(self, identity: Identity) -> None:
        """A date's standings are only counts, and stay as they are."""
        history = self._keys.daily_history(identity)
        for day in cast("list[bytes]", await self._redis.hkeys(history)):
            attempts = self._keys.daily_attempts(date.fromisoformat(day.decode()))
            await self._redis.hdel(attempts, identity)
        await self._redis.delete(history)

    async def uncounted(self) -> list[tuple[str, bytes]]:
        """The oldest of what format 1 noted: a room's code, and the entry."""
        entries = await self._redis.zrange(self._keys.daily_uncounted(), 0, 199)
        return [(msgspec.json.decode(entry)[0], entry) for entry in cast("list[bytes]", entries)]

    async def forget_uncounted(self, entry: bytes) -> None:
        await self._redis.zrem(self._keys.daily_uncounted(), entry)

    def _day_keys(self, day: date) -> list[str]:
        return [self._keys.daily_attempts(day), self._keys.daily_standings(day)]

    async def _first_to_store(self, key: str, value: bytes) -> bytes:
        earlier = await self._redis.set(key, value, nx=True, get=True)
        return cast("bytes | None", earlier) or value
