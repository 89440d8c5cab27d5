"""What operators have decided: bans, imposed names, the notice, and the log of all that."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import msgspec

from crazy_eights.features.moderation.keys import ModerationKeys
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.store import Store

LOG_LENGTH = 1000

# Time enough for every node that is up to see a sanction, and apply it to its rooms.
_FRESH_MS = 60_000


class BanInForce(msgspec.Struct, frozen=True):
    person: Identity
    reason: str
    until_ms: int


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
    def __init__(self, store: Store) -> None:
        self._batcher = store.batcher
        self._redis = store.redis
        self._keys = ModerationKeys(store.keys.prefix)

    async def sanctions(self, identity: Identity, now_ms: int) -> Sanctions:
        return (await self.sanctions_of([identity], now_ms))[0]

    async def sanctions_of(self, people: Sequence[Identity], now_ms: int) -> list[Sanctions]:
        """One round trip, which travels with the commits, as every hello asks."""
        key, fields = self._keys.sanctions(), [field for who in people for field in _fields(who)]
        found = await self._batcher.ask(key, pack(("HMGET", key, *fields))) if fields else []
        return [
            Sanctions(
                ban is not None and msgspec.json.decode(ban, type=BanInForce).until_ms > now_ms,
                name.decode() if name else None,
            )
            for ban, name in zip(found[::2], found[1::2], strict=True)
        ]

    async def ban(self, ban: BanInForce, now_ms: int) -> None:
        field, _ = _fields(ban.person)
        await self._redis.hset(self._keys.sanctions(), field, msgspec.json.encode(ban))
        await self._tell_nodes(ban.person, now_ms)

    async def unban(self, identity: Identity) -> None:
        field, _ = _fields(identity)
        await self._redis.hdel(self._keys.sanctions(), field)

    async def rename(self, identity: Identity, name: str | None, now_ms: int) -> None:
        _, field = _fields(identity)
        if name:
            await self._redis.hset(self._keys.sanctions(), field, name)
        elif not await self._redis.hdel(self._keys.sanctions(), field):
            return
        await self._tell_nodes(identity, now_ms)

    async def bans(self, now_ms: int) -> list[BanInForce]:
        """Those in force. It drops the rest."""
        rows = [row async for _, row in self._redis.hscan_iter(self._keys.sanctions(), "ban:*")]
        bans = [msgspec.json.decode(row, type=BanInForce) for row in set(rows)]
        for ban in bans:
            if ban.until_ms <= now_ms:
                await self.unban(ban.person)
        return sorted((ban for ban in bans if ban.until_ms > now_ms), key=lambda ban: ban.until_ms)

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

    async def _tell_nodes(self, identity: Identity, now_ms: int) -> None:
        fresh = self._keys.fresh_sanctions()
        await self._redis.zadd(fresh, {identity: now_ms})
        await self._redis.pexpire(fresh, _FRESH_MS)


def _fields(identity: Identity) -> list[str]:
    return [f"ban:{identity}", f"name:{identity}"]
