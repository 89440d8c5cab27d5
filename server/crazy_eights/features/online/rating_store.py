"""Each person's ratings, match by match, and the monthly table. Every write is safe to repeat."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import cast

import msgspec
from msgspec.structs import replace

from crazy_eights.features.online.keys import OnlineKeys
from crazy_eights.features.online.skill import Skill, rate
from crazy_eights.features.people.record import Person, lasting
from crazy_eights.features.people.store import Gone, People, Write
from crazy_eights.rooms.effects import Placing
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store

MATCHES_KEPT = 100
TABLE_ROWS = 50

_MONTH_LIFETIME_S = 32 * 86_400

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


class _Overtaken(Exception):
    pass


_read = msgspec.msgpack.Decoder(Rated).decode


def month_of(at_ms: int) -> str:
    return f"{datetime.fromtimestamp(at_ms / 1000, UTC):%Y-%m}"


class RatingStore:
    def __init__(self, store: Store, people: People) -> None:
        self._people = people
        self._redis = store.redis
        self._keys = OnlineKeys(store.keys.prefix)
        self._enter = store.redis.register_script(_ENTER)

    async def latest(self, identity: Identity) -> Rated:
        stored = await self._people.read(identity, "LINDEX", "ratings", 0)
        return _read(stored) if stored else Rated()

    async def history(self, identity: Identity) -> list[Rated]:
        """Newest first."""
        return list(map(_read, await self._people.read(identity, "LRANGE", "ratings", 0, -1)))

    async def count(self, match: str, placings: Mapping[Identity, Placing], at_ms: int) -> None:
        """A repeat, after some were counted, still goes by everybody's skill before the match."""
        while not await self._try_to_count(match, placings, at_ms):
            pass
        await asyncio.gather(*(self._show(identity, at_ms) for identity in placings))

    async def is_listed(self, identity: Identity) -> bool:
        return (await self._people.load(identity)).rating_listed

    async def set_listed(self, identity: Identity, listed: bool, now_ms: int) -> None:
        await self._people.change(identity, lambda person: replace(person, rating_listed=listed))
        await (self._show if listed else self.unlist)(identity, now_ms)

    async def unlist(self, identity: Identity, now_ms: int) -> None:
        for month in sorted(_months_kept(now_ms)):
            await self._redis.zrem(self._keys.month_order(month), identity)
            await self._redis.hdel(self._keys.month_rows(month), identity)

    async def table(self, month: str) -> dict[Identity, Rated]:
        best = await self._redis.zrange(self._keys.month_order(month), 0, TABLE_ROWS - 1, desc=True)
        people = [identity.decode() for identity in cast("list[bytes]", best)]
        rows = await self._redis.hmget(self._keys.month_rows(month), people) if people else []
        found = zip(people, cast("list[bytes | None]", rows), strict=True)
        listed = {each.id for each in await self._people.load_all(people) if each.rating_listed}
        return {identity: _read(row) for identity, row in found if row and identity in listed}

    async def merge(self, former: Identity, heir: Identity) -> None:
        """Two ratings cannot be added up, so the person's counts only for an heir who has none."""
        brought = list(map(msgspec.msgpack.encode, await self.history(former)))

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            is_unrated = not (await self.latest(heir)).matches
            return person, [("RPUSH", "ratings", *brought)] if is_unrated else ()

        if brought:
            await self._people.revise(heir, plan)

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
        """False if another match has been counted since `last`."""

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            if await self.latest(identity) != last:
                raise _Overtaken
            entry = msgspec.msgpack.encode(new)
            writes: list[Write] = [
                ("LPUSH", "ratings", entry),
                ("LTRIM", "ratings", 0, MATCHES_KEPT - 1),
            ]
            return lasting(person), writes

        try:
            await self._people.revise(identity, plan)
        except _Overtaken:
            return False
        except Gone:
            pass  # The others are rated all the same.
        return True

    async def _show(self, identity: Identity, now_ms: int) -> None:
        """Puts somebody who opted in into this month's table, if they have played in it."""
        if not await self.is_listed(identity):
            return
        latest, month = await self.latest(identity), month_of(now_ms)
        if month_of(latest.at_ms) == month:
            row = msgspec.msgpack.encode(latest)
            keys = [self._keys.month_order(month), self._keys.month_rows(month)]
            await self._enter(keys, [identity, latest.skill.at_least, row, _MONTH_LIFETIME_S])
            if not await self.is_listed(identity):  # They have opted out or ended meanwhile.
                await self.unlist(identity, now_ms)


def _before(match: str, history: list[Rated]) -> Rated:
    start = next((index + 1 for index, each in enumerate(history) if each.match == match), 0)
    return history[start] if start < len(history) else Rated()


def _months_kept(now_ms: int) -> set[str]:
    return {month_of(now_ms - days * 86_400_000) for days in (0, 16, 32)}
