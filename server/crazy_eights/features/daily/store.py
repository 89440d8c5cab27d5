"""Each date's deal and standings, and each person's results. Every write is safe to repeat."""

import contextlib
import secrets
from collections.abc import Sequence
from datetime import date
from typing import cast

import msgspec
from msgspec.structs import replace

from crazy_eights.features.daily.deal import DailyDeal
from crazy_eights.features.daily.history import improved
from crazy_eights.features.daily.keys import DailyKeys
from crazy_eights.features.people.record import Person, lasting
from crazy_eights.features.people.store import Gone, People, Write
from crazy_eights.rooms.kinds.attempt import Results
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store
from crazy_eights_protocol.api import DailyResult

# It outlasts a room left mid-attempt, whose result may still have to be counted.
_ATTEMPTS_LIFETIME_S = 35 * 86_400

_read = msgspec.json.Decoder(DailyResult).decode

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


class DailyStore:
    def __init__(self, store: Store, people: People) -> None:
        self._people = people
        self._redis = store.redis
        self._keys = DailyKeys(store.keys.prefix)
        self._claim = store.redis.register_script(_CLAIM)
        self._count = store.redis.register_script(_COUNT)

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
        (result,) = await self.results(identity, [day])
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
            best_ranking=results.best_ranking,
            best_hinted=results.best_hinted,
        )

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            (kept,) = await self.results(identity, [day])
            return lasting(person), [_entering(improved(kept, result) if kept else result)]

        with contextlib.suppress(Gone):
            await self._people.revise(identity, plan)

    async def standings(self, day: date) -> dict[str, int]:
        """How many first attempts are "playing", "lost", "unranked" or won in so many turns."""
        fields = await self._redis.hgetall(self._keys.daily_standings(day))
        return {name.decode(): int(n) for name, n in cast("dict[bytes, bytes]", fields).items()}

    async def history(self, identity: Identity) -> list[DailyResult]:
        return list(map(_read, await self._people.read(identity, "HVALS", "dailies")))

    async def results(self, identity: Identity, days: Sequence[date]) -> list[DailyResult | None]:
        stored = await self._people.read(identity, "HMGET", "dailies", *map(str, days))
        return [_read(each) if each else None for each in stored]

    async def merge(self, former: Identity, heir: Identity) -> None:
        """Where both made a ranked attempt, the heir's stands. One that was in play is lost."""
        brought = []
        for result in await self.history(former):
            ranked = "lost" if result.ranked == "playing" else result.ranked
            brought.append(replace(result, ranked=ranked, room=None, unfinished=False))
            day = date.fromisoformat(result.date)
            if await self._redis.hexists(self._keys.daily_attempts(day), former):
                await self._redis.hsetnx(self._keys.daily_attempts(day), heir, "counted")

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            own, writes = {each.date: each for each in await self.history(heir)}, []
            for result in brought:
                kept = own.get(result.date, result)
                new = replace(result, ranked=None) if kept.ranked else result
                writes.append(_entering(improved(kept, new)))
            return person, writes

        await self._people.revise(heir, plan)

    async def erase(self, identity: Identity) -> None:
        """A date's standings are only counts, and stay. An attempt that was in play is lost."""
        for result in await self.history(identity):
            day = date.fromisoformat(result.date)
            if result.ranked == "playing" and result.room:
                await self._count(self._day_keys(day), [identity, result.room, "lost"])
            await self._redis.hdel(self._keys.daily_attempts(day), identity)

    def _day_keys(self, day: date) -> list[str]:
        return [self._keys.daily_attempts(day), self._keys.daily_standings(day)]

    async def _first_to_store(self, key: str, value: bytes) -> bytes:
        earlier = await self._redis.set(key, value, nx=True, get=True)
        return cast("bytes | None", earlier) or value


def _entering(result: DailyResult) -> Write:
    return "HSET", "dailies", result.date, msgspec.json.encode(result)
