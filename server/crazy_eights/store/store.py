"""One node's link to Redis, with rooms and the agenda. Features use `redis` and `batcher`."""

from collections.abc import Callable

from crazy_eights.store.agenda import Agenda
from crazy_eights.store.heartbeats import Heartbeats
from crazy_eights.store.keys import Keys
from crazy_eights.store.openings import Openings
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights.store.redis.connection import topology_of
from crazy_eights.store.redis.health import Health
from crazy_eights.store.redis.rewriting import Rewriter
from crazy_eights.store.redis.subscriber import Subscriber
from crazy_eights.store.room_upkeep import RoomUpkeep
from crazy_eights.store.rooms import RoomStore
from crazy_eights.store.secrets import Secrets

RETENTION_DAYS = 30

_DAY_MS = 86_400_000


class Store:
    def __init__(
        self,
        url: str,
        prefix: str,
        observe_commit: Callable[[float], None],
        wait_for_replica: bool = False,
        retention_days: int = RETENTION_DAYS,
    ) -> None:
        self.retention_ms = retention_days * _DAY_MS  # of a room, after its last change
        self._topology = topology = topology_of(url)
        self.batcher = Batcher(topology, wait_for_replica, observe_commit)
        self.redis = topology.client
        self.keys = Keys(prefix)
        self.agenda = Agenda(self.batcher, self.keys)
        self.health = Health(self.batcher, self.keys)
        self.heartbeats = Heartbeats(self.batcher, self.keys, self.health)
        # A commit is published before a replica has it, so its message only prompts a read.
        self.subscriber = Subscriber(topology, hints_only=lambda: self.batcher.waits_for_replica)
        self.rooms = RoomStore(topology.client, self.batcher, self.keys, self.retention_ms)
        self.openings = Openings(topology.client, self.keys)
        self.secrets = Secrets(topology.client, self.keys)
        self.upkeep = RoomUpkeep(topology.client, self.batcher, self.keys)
        rewriter = Rewriter(topology, prefix)
        # Each needs a task of its own: redis-py can swallow a cancellation, and `gather` would
        # leave that one running.
        self.chores = (self.subscriber.run, topology.watch, self.health.watch, rewriter.run)

    async def close(self) -> None:
        await self.batcher.close()
        await self._topology.close()
