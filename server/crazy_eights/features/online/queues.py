"""Which public tables are worth a look, and where each seeker was last sent.

Both are hints. Only a room knows its seats.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

from crazy_eights.features.online.keys import OnlineKeys
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store
from crazy_eights_protocol.online import MatchWanted

TABLES_PER_LOOK = 32

_LIFETIME_S = 3600

# KEYS: a queue's tables, scored by when they may have a seat, and how many it has ever opened.
_LOOK = """
local codes = redis.call("ZRANGE", KEYS[1], "-inf", ARGV[1], "BYSCORE", "LIMIT", 0, ARGV[2])
return {tonumber(redis.call("GET", KEYS[2]) or 0), codes}
"""
# ARGV: the count that the caller saw, the time, a lifetime, and the codes.
_OPEN = """
if tonumber(redis.call("GET", KEYS[2]) or 0) ~= tonumber(ARGV[1]) then return 0 end
for i = 4, #ARGV do redis.call("ZADD", KEYS[1], ARGV[2], ARGV[i]) end
redis.call("SET", KEYS[2], ARGV[1] + #ARGV - 3, "EX", ARGV[3])
return redis.call("EXPIRE", KEYS[1], ARGV[3])
"""
_OFFER = """
redis.call("ZADD", KEYS[1], "LT", ARGV[1], ARGV[2])
redis.call("EXPIRE", KEYS[1], ARGV[3])
"""
# KEYS: a person's table. ARGV: the code that the caller saw there, the new one, a lifetime.
_SEND = """
local code = redis.call("GET", KEYS[1])
if code and code ~= ARGV[1] then return code end
redis.call("SET", KEYS[1], ARGV[2], "EX", ARGV[3])
return ARGV[2]
"""


class Look(NamedTuple):
    opened: int
    codes: list[str]


class MatchStore:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = OnlineKeys(store.keys.prefix)
        self._look = store.redis.register_script(_LOOK)
        self._open = store.redis.register_script(_OPEN)
        self._offer = store.redis.register_script(_OFFER)
        self._send = store.redis.register_script(_SEND)

    async def look(self, wanted: MatchWanted, now_ms: int) -> Look:
        opened, codes = await self._look(self._queue(wanted), [now_ms, TABLES_PER_LOOK])
        return Look(opened, [code.decode() for code in codes])

    async def open(self, wanted: MatchWanted, seen: int, codes: Sequence[str], now_ms: int) -> bool:
        """False, with nothing added, if another node has opened a table since the look."""
        return bool(await self._open(self._queue(wanted), [seen, now_ms, _LIFETIME_S, *codes]))

    async def offer(self, wanted: MatchWanted, code: str, now_ms: int) -> None:
        await self._offer(self._queue(wanted), [now_ms, code, _LIFETIME_S])

    async def put_off(self, wanted: MatchWanted, code: str, until_ms: int) -> None:
        await self._redis.zadd(self._queue(wanted)[0], {code: until_ms}, xx=True)

    async def withdraw(self, wanted: MatchWanted, code: str) -> None:
        await self._redis.zrem(self._queue(wanted)[0], code)

    async def table_of(self, identity: Identity) -> str | None:
        code = cast("bytes | None", await self._redis.get(self._keys.public_table(identity)))
        return code.decode() if code else None

    async def send(self, identity: Identity, seen: str | None, code: str) -> str:
        """The person's table from now on, which is another if a second request got there first."""
        key = self._keys.public_table(identity)
        sent: bytes = await self._send([key], [seen or "", code, 24 * _LIFETIME_S])
        return sent.decode()

    async def forget(self, identity: Identity) -> None:
        await self._redis.delete(self._keys.public_table(identity))

    def _queue(self, wanted: MatchWanted) -> list[str]:
        name = f"{wanted.preset}:{wanted.seats}"
        return [self._keys.queue_tables(name), self._keys.queue_opened(name)]
