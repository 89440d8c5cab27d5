"""Circles, and each person's list of theirs.

The two are in different Cluster slots. The circle says who is in it; a person's list is written
first and cleared last, so it never lacks a circle that holds them.
"""

from typing import Literal, NamedTuple, cast

import msgspec

from crazy_eights.features.circles.keys import CircleKeys
from crazy_eights.features.circles.week import MAX_CIRCLES, MAX_MEMBERS
from crazy_eights.features.people.ids import public_id
from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.features.people.person_script import PersonScript
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store

MAX_REMOVED = 200

Joining = Literal["joined", "gone", "full", "removed", "too_many"]

# A circle is a hash of `name`, `members` in order of joining, and the public ids of the `removed`.
_LISTS = """
local function read(field) return cjson.decode(redis.call("HGET", KEYS[1], field) or "[]") end
local function find(list, wanted)
  for at, item in ipairs(list) do if item == wanted then return at end end
end
"""
# ARGV: the person, their public id, a lifetime, and a name if the circle is to be created.
_JOIN = f"""{_LISTS}
if ARGV[4] then
  if redis.call("HSETNX", KEYS[1], "name", ARGV[4]) == 0 then return "gone" end
elseif redis.call("EXISTS", KEYS[1]) == 0 then return "gone" end
local members = read("members")
if find(members, ARGV[1]) then return "joined" end
if find(read("removed"), ARGV[2]) then return "removed" end
if #members >= {MAX_MEMBERS} then return "full" end
table.insert(members, ARGV[1])
redis.call("HSET", KEYS[1], "members", cjson.encode(members))
if redis.call("TTL", KEYS[1]) < tonumber(ARGV[3]) then redis.call("EXPIRE", KEYS[1], ARGV[3]) end
return "joined"
"""
# ARGV: the person, and their public id if they may not come back.
_LEAVE = f"""{_LISTS}
local members = read("members")
local at = find(members, ARGV[1])
if not at then return end
table.remove(members, at)
if #members == 0 then return redis.call("DEL", KEYS[1]) end
redis.call("HSET", KEYS[1], "members", cjson.encode(members))
if ARGV[2] then
  local removed = read("removed")
  table.insert(removed, ARGV[2])
  if #removed > {MAX_REMOVED} then table.remove(removed, 1) end
  redis.call("HSET", KEYS[1], "removed", cjson.encode(removed))
end
"""
# ARGV: a circle's code. Answers the person's lifetime, or 0 if they are in too many.
_LIST = f"""
if redis.call("SISMEMBER", circles, ARGV[1]) == 0 then
  if redis.call("SCARD", circles) >= {MAX_CIRCLES} then return 0 end
  redis.call("SADD", circles, ARGV[1])
end
return keep()
"""


class StoredCircle(NamedTuple):
    code: str
    name: str
    members: list[Identity]

    @property
    def owner(self) -> Identity:
        """Whoever has been in it longest."""
        return self.members[0]


class CircleStore:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = CircleKeys(store.keys.prefix)
        self._people_keys = PeopleKeys(store.keys.prefix)
        self._join = store.redis.register_script(_JOIN)
        self._leave = store.redis.register_script(_LEAVE)
        self._list = PersonScript(store, _LIST)

    async def load(self, code: str) -> StoredCircle | None:
        name, members = await self._redis.hmget(self._keys.circle(code), ["name", "members"])
        if not isinstance(name, bytes) or members is None:
            return None
        return StoredCircle(code, name.decode(), msgspec.json.decode(members))

    async def join(self, code: str, identity: Identity, new_name: str | None = None) -> Joining:
        """With `new_name` it creates the circle, and "gone" means that the code is taken."""
        lifetime_s = await self._list(identity, code)
        if not lifetime_s:
            return "too_many"
        arguments = [identity, public_id(identity, code), lifetime_s]
        answer = await self._join(
            [self._keys.circle(code)], [*arguments, new_name] if new_name else arguments
        )
        if answer != b"joined":
            await self._unlist(code, identity)
        return cast("Joining", answer.decode())

    async def leave(self, code: str, identity: Identity) -> None:
        await self._leave([self._keys.circle(code)], [identity])
        await self._unlist(code, identity)

    async def remove(self, code: str, identity: Identity) -> None:
        """The link no longer lets this person in."""
        await self._leave([self._keys.circle(code)], [identity, public_id(identity, code)])
        await self._unlist(code, identity)

    async def keep(self, code: str, lifetime_s: int) -> None:
        await self._redis.expire(self._keys.circle(code), lifetime_s, gt=True)

    async def of(self, identity: Identity) -> list[StoredCircle]:
        circles = []
        listed = await self._redis.smembers(self._people_keys.person(identity, "circles"))
        for code in (each.decode() for each in cast("set[bytes]", listed)):
            circle = await self.load(code)
            if circle is None:
                await self._unlist(code, identity)
            elif identity in circle.members:
                circles.append(circle)
        return sorted(circles, key=lambda circle: (circle.name.casefold(), circle.code))

    async def _unlist(self, code: str, identity: Identity) -> None:
        await self._redis.srem(self._people_keys.person(identity, "circles"), code)
