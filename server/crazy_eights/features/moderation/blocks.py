"""Whom a person has blocked."""

import asyncio
from hashlib import sha256
from typing import cast

import msgspec

from crazy_eights.features.moderation.keys import ModerationKeys
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.store import Store
from crazy_eights_protocol.online import BlockedPerson
from crazy_eights_protocol.refusals import Refusal

MAX_BLOCKS = 200

_MAX_BLOCKERS = 1000
_LIFETIME_MS = 365 * 86_400_000

# KEYS: a sorted set. ARGV: a time, a member, how many of the newest to keep, a lifetime.
_NOTE = """
redis.call("ZADD", KEYS[1], ARGV[1], ARGV[2])
redis.call("ZREMRANGEBYRANK", KEYS[1], 0, -ARGV[3] - 1)
redis.call("PEXPIRE", KEYS[1], ARGV[4])
"""
# KEYS: a person's blocks. ARGV: the other person, the entry, the most there may be, a lifetime.
_BLOCK = """
local new = redis.call("HEXISTS", KEYS[1], ARGV[1]) == 0
if new and redis.call("HLEN", KEYS[1]) >= tonumber(ARGV[3]) then return 0 end
redis.call("HSET", KEYS[1], ARGV[1], ARGV[2])
return redis.call("PEXPIRE", KEYS[1], ARGV[4])
"""
# KEYS: a person's blocks and blockers. ARGV: a lifetime, which each use renews.
_AVOIDS = """
redis.call("PEXPIRE", KEYS[1], ARGV[1])
redis.call("PEXPIRE", KEYS[2], ARGV[1])
return {redis.call("HKEYS", KEYS[1]), redis.call("ZRANGE", KEYS[2], 0, -1)}
"""


class BlockStore:
    """A block is kept with both people, so that a seeker's own keys say whom to avoid."""

    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._batcher = store.batcher
        self._keys = ModerationKeys(store.keys.prefix)
        self._note = store.redis.register_script(_NOTE)
        self._block = store.redis.register_script(_BLOCK)
        self._avoids = store.redis.register_script(_AVOIDS)

    async def block(self, identity: Identity, other: Identity, name: str, now_ms: int) -> None:
        # The id must not let two people find out that they blocked the same person.
        entry = BlockedPerson(sha256(f"{identity} {other}".encode()).hexdigest()[:16], name, now_ms)
        values = (other, msgspec.json.encode(entry), MAX_BLOCKS, _LIFETIME_MS)
        if not await self._block([self._keys.blocks(identity)], values):
            message = f"A person may block {MAX_BLOCKS} others. Lift a block first."
            raise Refusal("too_large", message, cause="many_blocks", values={"most": MAX_BLOCKS})
        blockers = self._keys.blockers(other)
        await self._note([blockers], [now_ms, identity, _MAX_BLOCKERS, _LIFETIME_MS])

    async def unblock(self, identity: Identity, other: Identity) -> None:
        await self._redis.zrem(self._keys.blockers(other), identity)
        await self._redis.hdel(self._keys.blocks(identity), other)

    async def blocks(self, identity: Identity) -> dict[Identity, BlockedPerson]:
        stored = cast("dict[bytes, bytes]", await self._redis.hgetall(self._keys.blocks(identity)))
        return {
            other.decode(): msgspec.json.decode(entry, type=BlockedPerson)
            for other, entry in stored.items()
        }

    async def blockers(self, identity: Identity) -> frozenset[Identity]:
        """Who has blocked this person. Every hello asks, so it is sent with the commits."""
        key = self._keys.blockers(identity)
        found = await self._batcher.ask(key, pack(("ZRANGE", key, 0, -1)))
        return frozenset(other.decode() for other in found)

    async def avoids(self, identity: Identity) -> frozenset[Identity]:
        keys = [self._keys.blocks(identity), self._keys.blockers(identity)]
        blocked, blockers = await self._avoids(keys, [_LIFETIME_MS])
        return frozenset(other.decode() for other in (*blocked, *blockers))

    async def forget(self, identity: Identity) -> None:
        """Others' blocks of this person stay in force, but lose the name."""
        blockers = await self.blockers(identity)
        await asyncio.gather(
            *(self.unblock(identity, other) for other in await self.blocks(identity)),
            *(self._unname(each, identity) for each in blockers),
        )

    async def _unname(self, blocker: Identity, identity: Identity) -> None:
        if entry := (await self.blocks(blocker)).get(identity):
            await self.block(blocker, identity, "", entry.at_ms)
