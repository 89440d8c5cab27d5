"""Circles, and each person's list of theirs.

The two are in different Cluster slots. The circle says who is in it; a person's list is written
first and cleared last, so it never lacks a circle that holds them.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, cast

import msgspec
from msgspec.structs import replace

from crazy_eights.features.circles.keys import CircleKeys
from crazy_eights.features.circles.week import MAX_CIRCLES, MAX_MEMBERS
from crazy_eights.features.people.ids import public_id
from crazy_eights.features.people.record import Person
from crazy_eights.features.people.store import People, Write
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
# ARGV: the person, their heir, and the heir's public id. Answers 1 if the heir is then a member.
_PASS_ON = f"""{_LISTS}
local members = read("members")
local at, own = find(members, ARGV[1]), find(members, ARGV[2])
if not at or find(read("removed"), ARGV[3]) then return own and 1 or 0 end
members[math.min(at, own or at)] = ARGV[2]
if own then table.remove(members, math.max(at, own)) end
redis.call("HSET", KEYS[1], "members", cjson.encode(members))
return 1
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
    def __init__(self, store: Store, people: People) -> None:
        self._redis = store.redis
        self._keys = CircleKeys(store.keys.prefix)
        self._people = people
        self._join = store.redis.register_script(_JOIN)
        self._leave = store.redis.register_script(_LEAVE)
        self._pass_on = store.redis.register_script(_PASS_ON)
        people.kept_with.append(lambda person: map(self._keys.circle, person.circles))

    async def load(self, code: str) -> StoredCircle | None:
        name, members = await self._redis.hmget(self._keys.circle(code), ["name", "members"])
        if not isinstance(name, bytes) or members is None:
            return None
        return StoredCircle(code, name.decode(), msgspec.json.decode(members))

    async def join(self, code: str, identity: Identity, new_name: str | None = None) -> Joining:
        """With `new_name` it creates the circle, and "gone" means that the code is taken."""
        person = await self._list(code, identity)
        if code not in person.circles:
            return "too_many"
        lifetime_s = self._people.lifetime_ms(person) // 1000
        arguments: list[str | int] = [identity, public_id(identity, code), lifetime_s]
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

    async def attended(self, code: str) -> StoredCircle | None:
        """Without those who have been deleted, have expired or can never come back."""
        circle = await self.load(code)
        members = await self._people.load_all(circle.members if circle else ())
        # One who is being merged is about to pass their place on.
        ghosts = [
            each for each in members if not each.is_reachable and (each.swept or not each.heir)
        ]
        for ghost in ghosts:
            await self._leave([self._keys.circle(code)], [ghost.id])
        return await self.load(code) if ghosts else circle

    async def of(self, identity: Identity) -> list[StoredCircle]:
        circles = []
        for code in (await self._people.load(identity)).circles:
            circle = await self.load(code)
            if circle is None:
                await self._unlist(code, identity)
            elif identity in circle.members:
                circles.append(circle)
        return sorted(circles, key=lambda circle: (circle.name.casefold(), circle.code))

    async def merge(self, former: Identity, heir: Identity) -> None:
        """The heir takes the person's place, so an owner stays the owner."""
        for circle in await self.of(former):
            code, key = circle.code, self._keys.circle(circle.code)
            person = await self._list(code, heir)
            if code in person.circles and await self._pass_on(
                [key], [former, heir, public_id(heir, code)]
            ):
                await self._redis.pexpire(key, self._people.lifetime_ms(person), gt=True)
            else:
                await self._unlist(code, heir)

    async def _list(self, code: str, identity: Identity) -> Person:
        def listing(person: Person) -> Person:
            has_room = code not in person.circles and len(person.circles) < MAX_CIRCLES
            return replace(person, circles=(*person.circles, code)) if has_room else person

        return await self._people.change(identity, listing)

    async def _unlist(self, code: str, identity: Identity) -> None:
        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            return replace(person, circles=tuple(c for c in person.circles if c != code)), ()

        await self._people.amend(identity, plan)
