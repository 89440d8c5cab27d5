"""A person's name, face and preferences."""

from typing import Any, NamedTuple, cast

import msgspec

from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.features.people.person_script import PersonScript
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store

MAX_PROFILE_BYTES = 32_768
MAX_TOPICS = 24

_TOPIC = "topic:"
# What the last table of a kind called the person. A name that was chosen for friends is thus never
# shown to strangers, whose tables filter names.
SEEN_AT = "seen:"

# ARGV: fields and values in turn, where "" removes. Answers 0 if the profile would be too large.
_CHANGE = f"""
local after, stored = {{}}, redis.call("HGETALL", profile)
for _, list in ipairs({{stored, ARGV}}) do
  for at = 1, #list, 2 do after[list[at]] = list[at + 1] end
end
local bytes, topics = 0, 0
for field, value in pairs(after) do
  bytes = bytes + #value
  if value ~= "" and field:find("{_TOPIC}", 1, true) == 1 then topics = topics + 1 end
end
if bytes > {MAX_PROFILE_BYTES} or topics > {MAX_TOPICS} then return 0 end
for at = 1, #ARGV, 2 do
  if ARGV[at + 1] == "" then redis.call("HDEL", profile, ARGV[at])
  else redis.call("HSET", profile, ARGV[at], ARGV[at + 1]) end
end
return keep()
"""


class Look(NamedTuple):
    name: str | None
    face: str | None


class StoredProfile(NamedTuple):
    look: Look
    preferences: dict[str, Any]
    seen_as: dict[str, Look]  # by kind of table


class Profiles:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = PeopleKeys(store.keys.prefix)
        self._change = PersonScript(store, _CHANGE)

    async def load(self, identity: Identity) -> StoredProfile:
        stored = await self._redis.hgetall(self._keys.person(identity, "profile"))
        fields = {
            field.decode(): msgspec.json.decode(value)
            for field, value in cast("dict[bytes, bytes]", stored).items()
        }
        seen_as = {kind: Look(*look) for kind, look in _under(SEEN_AT, fields).items()}
        look = Look(fields.get("name"), fields.get("face"))
        return StoredProfile(look, _under(_TOPIC, fields), seen_as)

    async def change(
        self, identity: Identity, look: dict[str, str | None], preferences: dict[str, Any]
    ) -> bool:
        """None removes a value. False, and nothing changes, if the profile would be too large."""
        changes = look | {_TOPIC + topic: value for topic, value in preferences.items()}
        arguments: list[bytes | str] = []
        for field, value in changes.items():
            arguments += field, b"" if value is None else msgspec.json.encode(value)
        return bool(await self._change(identity, *arguments))

    async def look(self, identity: Identity) -> Look:
        stored = await self._redis.hmget(self._keys.person(identity, "profile"), ["name", "face"])
        return Look(*(msgspec.json.decode(value or b"null") for value in stored))

    async def seen_as(self, identity: Identity, kind: str) -> Look:
        stored = await self._redis.hget(self._keys.person(identity, "profile"), SEEN_AT + kind)
        return Look(*msgspec.json.decode(stored)) if stored else Look(None, None)


def _under(prefix: str, fields: dict[str, Any]) -> dict[str, Any]:
    return {k.removeprefix(prefix): value for k, value in fields.items() if k.startswith(prefix)}
