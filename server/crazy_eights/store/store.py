"""One node's whole use of Redis."""

import asyncio
from collections.abc import Callable

from crazy_eights.store.agenda import Agenda
from crazy_eights.store.batcher import Batcher
from crazy_eights.store.connection import topology_of
from crazy_eights.store.dailies import DailyStore
from crazy_eights.store.heartbeats import Heartbeats
from crazy_eights.store.keys import Keys
from crazy_eights.store.people import People
from crazy_eights.store.rooms import RoomStore
from crazy_eights.store.subscriber import Subscriber


class Store:
    def __init__(
        self,
        url: str,
        prefix: str,
        observe_commit: Callable[[float], None],
        wait_for_replica: bool = False,
    ) -> None:
        self._topology = topology = topology_of(url)
        self._batcher = Batcher(topology, wait_for_replica, observe_commit)
        self.keys = Keys(prefix)
        self.agenda = Agenda(self._batcher, self.keys)
        self.heartbeats = Heartbeats(self._batcher, self.keys)
        # A commit is published before a replica has it, but it is read only after.
        self.subscriber = Subscriber(topology, hints_only=wait_for_replica)
        self.rooms = RoomStore(topology.client, self._batcher, self.keys)
        self.people = People(topology.client, self.keys)
        self.dailies = DailyStore(topology.client, self.keys)

    async def run(self) -> None:
        await asyncio.gather(self.subscriber.run(), self._topology.watch())

    async def close(self) -> None:
        await self._batcher.close()
        await self._topology.close()
