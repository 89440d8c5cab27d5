"""Scripts on one person's keys, which share a Cluster slot and a lifetime."""

from typing import Any

from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.script import Script
from crazy_eights.store.store import Store

DAY_S = 86_400
VISITOR_LIFETIME_S = 30 * DAY_S  # as long as their tables
PLAYER_LIFETIME_S = 730 * DAY_S  # once they have finished a game

PARTS = ("profile", "access", "games", "records", "tables", "open", "circles", "push")

_PRELUDE = f"""
local {", ".join(PARTS)}, dailies = unpack(KEYS)
local function keep()
  local has_played = redis.call("EXISTS", games, records, dailies) > 0
  local lifetime = has_played and {PLAYER_LIFETIME_S} or {VISITOR_LIFETIME_S}
  for part = 1, {len(PARTS)} do redis.call("EXPIRE", KEYS[part], lifetime) end
  return lifetime
end
"""


class PersonScript:
    """Lua that sees each of `PARTS` as a key by that name. It must be safe to repeat.

    After a write it must call `keep()`, which starts the person's lifetime again and returns it.
    """

    def __init__(self, store: Store, source: str) -> None:
        self._script = Script(store.batcher, _PRELUDE + source)
        self._keys = PeopleKeys(store.keys.prefix)

    async def __call__(self, identity: Identity, *arguments: bytes | str | int) -> Any:
        parts = [self._keys.person(identity, part) for part in (*PARTS, "dailies")]
        return await self._script.ask_on(parts, *arguments)
