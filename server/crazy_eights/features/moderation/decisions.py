"""What operators have decided: bans, imposed names, the notice, and the log of all that."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import NamedTuple, cast

import msgspec
from msgspec.structs import replace

from crazy_eights.features.batches import in_batches
from crazy_eights.features.moderation.keys import ModerationKeys
from crazy_eights.features.people.record import Ban, Person, kept
from crazy_eights.features.people.store import Gone, People, Write
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store
from crazy_eights_protocol.online import Complaint

LOG_LENGTH = 1000

# Time enough for every node that is up to see a sanction, and apply it to its rooms.
_FRESH_MS = 60_000


class BanInForce(msgspec.Struct, frozen=True):
    person: Identity
    reason: str
    until_ms: int
    why: Complaint = "other"


class Sanctions(NamedTuple):
    banned: bool
    name: str | None


class Notice(msgspec.Struct, frozen=True):
    text: str
    until_ms: int


class LogEntry(msgspec.Struct, frozen=True):
    at_ms: int
    operator: str
    action: str
    subject: str
    detail: str


class Moderation:
    """A sanction is in the person's record. A ban outlasts them, and follows their devices."""

    def __init__(self, store: Store, people: People) -> None:
        self._people = people
        self._redis = store.redis
        self._keys = ModerationKeys(store.keys.prefix)

    async def sanctions(self, identity: Identity, now_ms: int) -> Sanctions:
        person = await self._people.load(identity)
        return Sanctions(bool(await self._banned_as(person, now_ms)), person.imposed_name)

    async def sanctions_of(self, people: Sequence[Identity], now_ms: int) -> list[Sanctions]:
        return await asyncio.gather(*(self.sanctions(each, now_ms) for each in people))

    async def ban_of(self, identity: Identity, now_ms: int) -> Ban | None:
        """The one that lasts longest, of those that hold the person."""
        banned = await self._banned_as(await self._people.load(identity), now_ms)
        bans = (each.ban for each in banned if each.ban)
        return max(bans, key=lambda ban: ban.until_ms, default=None)

    async def ban(self, ban: BanInForce, now_ms: int) -> None:
        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            return kept(replace(person, ban=Ban(ban.reason, ban.until_ms, ban.why)), now_ms), ()

        identity = (await self._people.load_heir(ban.person)).id
        await self._redis.zadd(self._keys.bans(), {identity: ban.until_ms}, gt=True)
        await self._people.amend(identity, plan)
        await self._tell_nodes(identity, now_ms)

    async def unban(self, identity: Identity) -> None:
        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            return replace(person, ban=None), ()

        now_ms = self._people.clock.now_ms()
        for banned in await self._banned_as(await self._people.load(identity), now_ms):
            await self._people.amend(banned.id, plan)
            await self._redis.zrem(self._keys.bans(), banned.id)

    async def rename(self, identity: Identity, name: str | None, now_ms: int) -> None:
        identity = (await self._people.load_heir(identity)).id
        with contextlib.suppress(Gone):  # They have no name left.
            await self._people.change(identity, lambda person: replace(person, imposed_name=name))
            await self._tell_nodes(identity, now_ms)

    async def bans(self, now_ms: int) -> list[BanInForce]:
        """Those in force. It drops the rest."""
        await self._redis.zremrangebyscore(self._keys.bans(), "-inf", now_ms)
        listed = cast("list[bytes]", await self._redis.zrange(self._keys.bans(), 0, -1))
        return [
            BanInForce(person.id, ban.reason, ban.until_ms, ban.why)
            for person in await in_batches(self._people.load, [each.decode() for each in listed])
            if (ban := person.ban_at(now_ms))
        ]

    async def freshly_sanctioned(self, now_ms: int) -> set[Identity]:
        key = self._keys.fresh_sanctions()
        people = await self._redis.zrangebyscore(key, now_ms - _FRESH_MS, "+inf")
        return {identity.decode() for identity in cast("list[bytes]", people)}

    async def notice(self, now_ms: int) -> str | None:
        stored = await self._redis.get(self._keys.notice())
        notice = msgspec.json.decode(stored, type=Notice) if stored else None
        return notice.text if notice and notice.until_ms > now_ms else None

    async def set_notice(self, notice: Notice | None) -> None:
        if notice:
            await self._redis.set(self._keys.notice(), msgspec.json.encode(notice))
        else:
            await self._redis.delete(self._keys.notice())

    async def log(self, entry: LogEntry) -> None:
        await self._redis.lpush(self._keys.admin_log(), msgspec.json.encode(entry))
        await self._redis.ltrim(self._keys.admin_log(), 0, LOG_LENGTH - 1)

    async def entries(self) -> list[LogEntry]:
        """Newest first."""
        rows = await self._redis.lrange(self._keys.admin_log(), 0, -1)
        return [msgspec.json.decode(row, type=LogEntry) for row in rows]

    async def _banned_as(self, person: Person, now_ms: int) -> list[Person]:
        former = await self._people.load_all(person.formerly) if person.formerly else []
        return [each for each in (person, *former) if each.ban_at(now_ms)]

    async def _tell_nodes(self, identity: Identity, now_ms: int) -> None:
        fresh = self._keys.fresh_sanctions()
        await self._redis.zadd(fresh, {identity: now_ms})
        await self._redis.pexpire(fresh, _FRESH_MS)
