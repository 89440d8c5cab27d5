"""The rooms that a person has been in. Every write is safe to repeat."""

import asyncio
from collections.abc import Iterable
from typing import cast

from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.features.people.person_script import PersonScript
from crazy_eights.rooms.effects import Entered, Seated, TurnBegan
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.store.store import Store

MAX_OPEN = 50
MAX_TABLES = 5000

_RETRY_S = 5

# ARGV: a room's code, and when the person had to do with it.
_NOTE_TABLE = f"""
if not redis.call("LPOS", tables, ARGV[1]) then
  redis.call("LPUSH", tables, ARGV[1])
  redis.call("LTRIM", tables, 0, {MAX_TABLES - 1})
end
redis.call("ZADD", open, "GT", ARGV[2], ARGV[1])
redis.call("ZREMRANGEBYRANK", open, 0, {-MAX_OPEN - 1})
keep()
"""


class Tables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._redis = store.redis
        self._keys = PeopleKeys(store.keys.prefix)
        self._note_table = PersonScript(store, _NOTE_TABLE)

    async def open(self, identity: Identity) -> dict[str, int]:
        """Those that may be open, with when each was noted. Only the room itself knows."""
        rows = await self._redis.zrange(self._keys.person(identity, "open"), 0, -1, withscores=True)
        return {code.decode(): int(at) for code, at in cast("list[tuple[bytes, float]]", rows)}

    async def all(self, identity: Identity) -> list[str]:
        """Every room that may hold the person's name, even just after an upgrade."""
        await self._list_old_rooms_once()
        codes = await self._redis.lrange(self._keys.person(identity, "tables"), 0, -1)
        return [code.decode() for code in cast("list[bytes]", codes)]

    async def note(self, code: str, people: Iterable[Identity], at_ms: int) -> None:
        await asyncio.gather(*(self._note_table(person, code, at_ms) for person in people))

    async def note_arrival(self, entered: Entered) -> None:
        await self.note(entered.code, [entered.identity], entered.at_ms)

    async def note_deal(self, seated: Seated) -> None:
        await self.note(seated.code, seated.identities, seated.at_ms)

    async def note_turn(self, turn: TurnBegan) -> None:
        """Keeps a game over days among the latest, however many others are played meanwhile."""
        if room := await self._store.rooms.load_if_readable(turn.code):
            await self.note(turn.code, [turn.identity], room.moved_ms)

    async def list_old_rooms(self) -> None:
        """Rooms of format 1 never reported who entered. Once, this does it for them."""
        while True:
            try:
                return await self._list_old_rooms_once()
            except STORE_ERRORS:
                await asyncio.sleep(_RETRY_S)

    async def _list_old_rooms_once(self) -> None:
        upkeep, any_rooms = self._store.upkeep, False
        if await self._redis.exists(self._keys.old_rooms_listed()):
            return
        async for code in upkeep.codes():
            any_rooms = True
            if room := await self._store.rooms.load_if_readable(code):
                people = room.at_the_table().items()
                unreported = [who for who, each in people if not (each.greetings or each.owner)]
                await self.note(code, unreported, room.moved_ms)
        if any_rooms:
            await self._redis.set(self._keys.old_rooms_listed(), 1)
