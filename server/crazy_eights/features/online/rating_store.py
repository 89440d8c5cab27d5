"""Each person's ratings, match by match, and the monthly table. Every write is safe to repeat."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import cast

import msgspec

from crazy_eights.features.online.keys import OnlineKeys
from crazy_eights.features.online.skill import Skill, rate
from crazy_eights.rooms.effects import Placing
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store

MATCHES_KEPT = 100
TABLE_ROWS = 50

_LIFETIME_S = 365 * 86_400
_MONTH_LIFETIME_S = 32 * 86_400

# KEYS: a person's ratings, newest first. ARGV: the newest that the caller saw, the new one,
# the last index to keep, a lifetime.
_PUSH = """
if (redis.call("LINDEX", KEYS[1], 0) or "") ~= ARGV[1] then return 0 end
redis.call("LPUSH", KEYS[1], ARGV[2])
redis.call("LTRIM", KEYS[1], 0, ARGV[3])
return redis.call("EXPIRE", KEYS[1], ARGV[4])
"""
# KEYS: a month's order and rows. ARGV: the person, their score, their row, a lifetime.
_ENTER = """
redis.call("ZADD", KEYS[1], ARGV[2], ARGV[1])
redis.call("HSET", KEYS[2], ARGV[1], ARGV[3])
redis.call("EXPIRE", KEYS[1], ARGV[4])
redis.call("EXPIRE", KEYS[2], ARGV[4])
"""


class Rated(msgspec.Struct, frozen=True, array_like=True):
    """A person after one match. `matches` counts it and all before it."""

    match: str = ""
    at_ms: int = 0
    name: str = ""
    skill: Skill = Skill()
    matches: int = 0


_read = msgspec.msgpack.Decoder(Rated).decode


def month_of(at_ms: int) -> str:
    return f"{datetime.fromtimestamp(at_ms / 1000, UTC):%Y-%m}"


class RatingStore:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = OnlineKeys(store.keys.prefix)
        self._push = store.redis.register_script(_PUSH)
        self._enter = store.redis.register_script(_ENTER)

    async def latest(self, identity: Identity) -> Rated:
        stored = cast("bytes | None", await self._redis.lindex(self._keys.ratings(identity), 0))
        return _read(stored) if stored else Rated()

    async def history(self, identity: Identity) -> list[Rated]:
        """Newest first."""
        stored = await self._redis.lrange(self._keys.ratings(identity), 0, -1)
        return [_read(each) for each in cast("list[bytes]", stored)]

    async def count(self, match: str, placings: Mapping[Identity, Placing], at_ms: int) -> None:
        """A repeat, after some were counted, still goes by everybody's skill before the match."""
        while not await self._try_to_count(match, placings, at_ms):
            pass
        await asyncio.gather(*(self._show(identity, at_ms) for identity in placings))

    async def is_listed(self, identity: Identity) -> bool:
        return bool(await self._redis.exists(self._keys.rating_listed(identity)))

    async def set_listed(self, identity: Identity, listed: bool, now_ms: int) -> None:
        if listed:
            await self._redis.set(self._keys.rating_listed(identity), 1, ex=_LIFETIME_S)
            await self._show(identity, now_ms)
            return
        await self._redis.delete(self._keys.rating_listed(identity))
        for month in _months_kept(now_ms):
            await self._redis.zrem(self._keys.month_order(month), identity)
            await self._redis.hdel(self._keys.month_rows(month), identity)

    async def table(self, month: str) -> dict[Identity, Rated]:
        best = await self._redis.zrange(self._keys.month_order(month), 0, TABLE_ROWS - 1, desc=True)
        people = [identity.decode() for identity in cast("list[bytes]", best)]
        rows = await self._redis.hmget(self._keys.month_rows(month), people) if people else []
        found = zip(people, cast("list[bytes | None]", rows), strict=True)
        return {identity: _read(row) for identity, row in found if row}

    async def forget(self, identity: Identity, now_ms: int) -> None:
        await self.set_listed(identity, False, now_ms)
        await self._redis.delete(self._keys.ratings(identity))

    async def _try_to_count(self, match: str, placings: Mapping[str, Placing], at_ms: int) -> bool:
        histories = await asyncio.gather(*map(self.history, placings))
        before = [_before(match, history) for history in histories]
        after = rate([each.skill for each in before], [each.place for each in placings.values()])
        pushes = [
            self._add(identity, last, Rated(match, at_ms, placing.name, skill, last.matches + 1))
            for (identity, placing), history, last, skill in zip(
                placings.items(), histories, before, after, strict=True
            )
            if all(each.match != match for each in history)
        ]
        return all(await asyncio.gather(*pushes))

    async def _add(self, identity: Identity, last: Rated, new: Rated) -> bool:
        seen = msgspec.msgpack.encode(last) if last.matches else b""
        values = (seen, msgspec.msgpack.encode(new), MATCHES_KEPT - 1, _LIFETIME_S)
        return bool(await self._push([self._keys.ratings(identity)], values))

    async def _show(self, identity: Identity, now_ms: int) -> None:
        """Puts somebody who opted in into this month's table, if they have played in it."""
        if not await self._redis.expire(self._keys.rating_listed(identity), _LIFETIME_S):
            return
        latest, month = await self.latest(identity), month_of(now_ms)
        if month_of(latest.at_ms) == month:
            row = msgspec.msgpack.encode(latest)
            keys = [self._keys.month_order(month), self._keys.month_rows(month)]
            await self._enter(keys, [identity, latest.skill.at_least, row, _MONTH_LIFETIME_S])


def _before(match: str, history: list[Rated]) -> Rated:
    start = next((index + 1 for index, each in enumerate(history) if each.match == match), 0)
    return history[start] if start < len(history) else Rated()


def _months_kept(now_ms: int) -> set[str]:
    return {month_of(now_ms - days * 86_400_000) for days in (0, 16, 32)}
