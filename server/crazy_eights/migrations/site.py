"""Brings all that a site holds up to date, once. Rooms and rounds are upgraded as they are read.

Every step is safe to repeat, and the mark is set last. So any number of nodes may do it together,
and whichever starts next finishes what a dead one began.
"""

import asyncio
import contextlib
import logging

import msgspec

from crazy_eights.features.daily.store import DailyStore
from crazy_eights.features.people.store import Gone, People
from crazy_eights.features.people.tables import Tables
from crazy_eights.migrations.people import gather_people, in_batches
from crazy_eights.node.clock import Clock
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.store.store import Store

MARK = "migrated"

_FORM = 1
_RETRY_S = 0.5

log = logging.getLogger(__name__)


class Migration:
    """Make it before the store runs."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self.people = People(store, clock)  # its own, as a node's waits for it
        self._store = store
        self._prefix = store.keys.prefix
        self._dailies = DailyStore(store, self.people)

    async def run(self) -> None:
        ask = self.people.ask
        if int(await ask("GET", self._prefix + MARK) or 0) >= _FORM:
            return
        await gather_people(self._store, self.people)
        await self._count_dailies()
        # Release 0.2.0 left this key once it had listed them. It may go when no node can need it.
        if not await ask("EXPIRE", f"{self._prefix}old-rooms-listed", 86_400):
            await in_batches([code async for code in self._store.upkeep.codes()], self._list_room)
        await ask("SET", self._prefix + MARK, _FORM)

    async def run_until_done(self, done: asyncio.Event) -> None:
        while not done.is_set():
            try:
                await self.run()
                done.set()
            except Exception as error:
                if not isinstance(error, STORE_ERRORS):
                    log.exception("The stored data could not be migrated")
                await asyncio.sleep(_RETRY_S)

    async def _count_dailies(self) -> None:
        """Release 0.1.0 had no agenda, and kept a set of the rooms with results to count."""
        key = f"{self._prefix}daily:debts"
        for entry in await self.people.ask("ZRANGE", key, 0, -1):
            room = await self._store.rooms.load_if_readable(msgspec.json.decode(entry)[0])
            if room and (attempt := room.attempt):
                await self._dailies.count(attempt.day, room.creator, room.code, attempt.results)
        await self.people.ask("DEL", key)

    async def _list_room(self, code: str) -> None:
        """Rooms of release 0.1.0 never reported who entered."""
        if room := await self._store.rooms.load_if_readable(code):
            for identity, person in room.at_the_table().items():
                if not (person.greetings or person.owner):
                    with contextlib.suppress(Gone):
                        await Tables(self.people).note(identity, code, room.moved_ms)
