"""A circle's months, and what has been opened for its members. Every write is safe to repeat."""

from collections.abc import Mapping
from typing import Any, Literal

import msgspec
from msgspec import Struct

from crazy_eights.features.people.ids import public_id
from crazy_eights.features.people.record import DAY_MS, PLAYER_LIFETIME_MS
from crazy_eights.features.people.store import Gone
from crazy_eights.features.seasons.months import Month, month_at
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.redis.script import Script
from crazy_eights.store.store import Store

INVITATION_MS = 24 * 3_600_000

_RESULTS_REMEMBERED = 5000  # by their ids; a repeat comes within a day
_MOST_INVITATIONS = 5

# Both scripts answer 1, and write nothing, if they would give a tally to somebody who has `ended`:
# whose own were passed on while the request was on its way. That set holds public ids, for a day.
# KEYS: the months, each as JSON, the ids that they count, and the ended. ARGV: a result's id, its
# time, its month, and then each member with 1 if they won, and their public id.
_COUNT = f"""
if redis.call("ZSCORE", KEYS[2], ARGV[1]) then return end
for at = 6, #ARGV, 3 do
  if redis.call("SISMEMBER", KEYS[3], ARGV[at]) == 1 then return 1 end
end
redis.call("ZADD", KEYS[2], ARGV[2], ARGV[1])
redis.call("ZREMRANGEBYRANK", KEYS[2], 0, {-_RESULTS_REMEMBERED - 1})
local month = cjson.decode(redis.call("HGET", KEYS[1], ARGV[3]) or "{{}}")
for at = 4, #ARGV, 3 do
  local tally = month[ARGV[at]] or {{0, 0}}
  month[ARGV[at]] = {{tally[1] + ARGV[at + 1], tally[2] + 1}}
end
redis.call("HSET", KEYS[1], ARGV[3], cjson.encode(month))
redis.call("PEXPIRE", KEYS[1], {PLAYER_LIFETIME_MS})
redis.call("PEXPIRE", KEYS[2], {7 * INVITATION_MS})
"""
# KEYS: the months, and the ended. ARGV: a person, whom their tallies go to, and their public ids.
_PASS_ON = f"""
if redis.call("SISMEMBER", KEYS[2], ARGV[4]) == 1 then return 1 end
redis.call("SADD", KEYS[2], ARGV[3])
redis.call("PEXPIRE", KEYS[2], {DAY_MS})
for _, name in ipairs(redis.call("HKEYS", KEYS[1])) do
  local month = cjson.decode(redis.call("HGET", KEYS[1], name))
  local tally, own = month[ARGV[1]], month[ARGV[2]] or {{0, 0}}
  if tally then
    month[ARGV[1]], month[ARGV[2]] = nil, {{own[1] + tally[1], own[2] + tally[2]}}
    redis.call("HSET", KEYS[1], name, cjson.encode(month))
  end
end
"""
# ARGV: the time, and what was opened.
_INVITE = f"""
redis.call("ZADD", KEYS[1], ARGV[1], ARGV[2])
redis.call("ZREMRANGEBYRANK", KEYS[1], 0, {-_MOST_INVITATIONS - 1})
redis.call("PEXPIRE", KEYS[1], {INVITATION_MS})
"""


class Opened(Struct, frozen=True, array_like=True):
    kind: Literal["table", "cup"]
    code: str
    at_ms: int


class SeasonStore:
    def __init__(self, store: Store) -> None:
        self._batcher = store.batcher
        self._prefix = store.keys.prefix
        self._count = Script(store.batcher, _COUNT)
        self._pass_on = Script(store.batcher, _PASS_ON)
        self._invite = Script(store.batcher, _INVITE)

    def key(self, circle: str, part: str = "months") -> str:
        return f"{self._prefix}season:{{{circle}}}:{part}"

    async def count(self, circle: str, match: MatchEnded, won: Mapping[Identity, bool]) -> None:
        """Raises Gone."""
        members = [each for who in won for each in (who, int(won[who]), public_id(who, circle))]
        keys = [self.key(circle), self.key(circle, "counted"), self.key(circle, "ended")]
        if await self._count.ask_on(keys, match.id, match.at_ms, month_at(match.at_ms), *members):
            raise Gone

    async def months(self, circle: str) -> dict[str, Month]:
        stored = await self._ask("HGETALL", self.key(circle))
        fields = zip(stored[::2], stored[1::2], strict=True)
        return {name.decode(): msgspec.json.decode(month, type=Month) for name, month in fields}

    async def pass_on(self, circle: str, former: Identity, heir: Identity) -> None:
        """Raises Gone if the heir has ended too."""
        keys = [self.key(circle), self.key(circle, "ended")]
        public = [public_id(each, circle) for each in (former, heir)]
        if await self._pass_on.ask_on(keys, former, heir, *public):
            raise Gone

    async def invite(self, circle: str, opened: Opened) -> None:
        await self._invite.ask(self.key(circle, "open"), opened.at_ms, msgspec.json.encode(opened))

    async def opened(self, circle: str) -> list[Opened]:
        stored = await self._ask("ZRANGE", self.key(circle, "open"), 0, -1)
        return [msgspec.json.decode(each, type=Opened) for each in stored]

    async def _ask(self, command: str, key: str, *values: int) -> Any:
        return await self._batcher.ask(key, pack((command, key, *values)))
