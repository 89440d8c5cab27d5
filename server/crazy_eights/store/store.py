"""One node's whole use of Redis."""

from collections.abc import Callable

from crazy_eights.store.agenda import Agenda
from crazy_eights.store.census import Census
from crazy_eights.store.circles import CircleStore
from crazy_eights.store.conduct import Conduct
from crazy_eights.store.dailies import DailyStore
from crazy_eights.store.heartbeats import Heartbeats
from crazy_eights.store.histories import Histories
from crazy_eights.store.keys import Keys
from crazy_eights.store.listings import Listings
from crazy_eights.store.matchmaking import MatchStore
from crazy_eights.store.moderation import Moderation
from crazy_eights.store.openings import Openings
from crazy_eights.store.people import People
from crazy_eights.store.profiles import Profiles
from crazy_eights.store.ratings import RatingStore
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights.store.redis.connection import topology_of
from crazy_eights.store.redis.health import Health
from crazy_eights.store.redis.subscriber import Subscriber
from crazy_eights.store.reports import Reports
from crazy_eights.store.room_upkeep import RoomUpkeep
from crazy_eights.store.rooms import RoomStore
from crazy_eights.store.secrets import Secrets
from crazy_eights.store.subscriptions import Subscriptions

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
        self._batcher = Batcher(topology, wait_for_replica, observe_commit)
        self.keys = Keys(prefix)
        self.agenda = Agenda(self._batcher, self.keys)
        self.health = Health(self._batcher, self.keys)
        self.heartbeats = Heartbeats(self._batcher, self.keys, self.health)
        # A commit is published before a replica has it, so its message only prompts a read.
        self.subscriber = Subscriber(topology, hints_only=wait_for_replica)
        self.rooms = RoomStore(topology.client, self._batcher, self.keys, self.retention_ms)
        self.openings = Openings(topology.client, self.keys)
        self.secrets = Secrets(topology.client, self.keys)
        self.people = People(topology.client, self._batcher, self.keys)
        self.profiles = Profiles(topology.client, self._batcher, self.keys)
        self.histories = Histories(topology.client, self._batcher, self.keys)
        self.circles = CircleStore(topology.client, self._batcher, self.keys)
        self.subscriptions = Subscriptions(topology.client, self._batcher, self.keys)
        self.upkeep = RoomUpkeep(topology.client, self.keys)
        self.dailies = DailyStore(topology.client, self.keys)
        self.census = Census(topology.client, self._batcher, self.keys)
        self.conduct = Conduct(topology.client, self._batcher, self.keys)
        self.listings = Listings(topology.client, self.keys)
        self.matchmaking = MatchStore(topology.client, self.keys)
        self.moderation = Moderation(topology.client, self._batcher, self.keys)
        self.ratings = RatingStore(topology.client, self.keys)
        self.reports = Reports(topology.client, self.keys)
        # Each needs a task of its own: redis-py can swallow a cancellation, and `gather` would
        # leave that one running.
        self.chores = (self.subscriber.run, topology.watch, self.health.watch)

    async def close(self) -> None:
        await self._batcher.close()
        await self._topology.close()
