"""One node's whole use of Redis."""

from collections.abc import Callable

from crazy_eights.store.commits import Committer
from crazy_eights.store.connection import connect
from crazy_eights.store.dailies import DailyStore
from crazy_eights.store.heartbeats import Heartbeats
from crazy_eights.store.keys import Keys
from crazy_eights.store.people import People
from crazy_eights.store.rooms import RoomStore
from crazy_eights.store.subscriber import Subscriber


class Store:
    def __init__(self, url: str, prefix: str, observe_commit: Callable[[float], None]) -> None:
        # Commits and heartbeats have their own connections, so that no crowd of joins delays them.
        self._clients = ordinary, urgent = connect(url), connect(url)
        self.keys = Keys(prefix)
        self.committer = Committer(urgent, observe_commit)
        self.heartbeats = Heartbeats(urgent, self.keys)
        self.subscriber = Subscriber(ordinary)
        self.rooms = RoomStore(ordinary, self.keys)
        self.people = People(ordinary, self.keys)
        self.dailies = DailyStore(ordinary, self.keys)

    async def close(self) -> None:
        for client in self._clients:
            await client.aclose()
