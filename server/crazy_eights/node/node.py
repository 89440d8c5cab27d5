"""One server process: its rooms, and the heartbeat that keeps it in step with the others."""

import asyncio
import contextlib
import logging
import math
import time
from collections.abc import AsyncIterator

from crazy_eights.node.admission import Admission
from crazy_eights.node.jobs import Jobs
from crazy_eights.node.live_room import LiveRoom
from crazy_eights.node.replica import Decide, No, Request
from crazy_eights.node.services import Services
from crazy_eights.store.heartbeats import HEARTBEAT_LIFETIME_MS
from crazy_eights.store.redis.connection import STORE_ERRORS

_HEARTBEAT_S = 1.0
_OUTAGE_HEARTBEAT_S = 0.25
# With no subscriber link, a room that no other node is known to hold is read this often.
_HEARTBEATS_PER_LONE_READ = 3
# After an outage, the other nodes need this long to show that they are alive.
_GRACE_AFTER_OUTAGE_S = 3.0
_DRAIN_S = 3.0

log = logging.getLogger(__name__)


class Node:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.admission = Admission(services)
        self.rooms: dict[str, LiveRoom] = {}
        self.jobs = Jobs(services, self.change, self._wake)
        self._last_beat = -math.inf
        self._redis_up_since = math.inf
        self._beats = 0
        services.metrics.sockets.set_function(lambda: self.admission.sockets)
        services.metrics.rooms.set_function(lambda: len(self.rooms))

    @property
    def redis_up(self) -> bool:
        """Whether Redis took the last heartbeat."""
        return self.services.redis_up.is_set()

    def room(self, code: str) -> LiveRoom:
        """Submit a request to it at once: a room with nothing to do and no socket closes itself."""
        if code not in self.rooms:
            self.rooms[code] = LiveRoom(self.services, code, self.rooms.pop)
        return self.rooms[code]

    async def change(self, code: str, decide: Decide) -> None:
        """Commits a change to any room, or raises a Refusal or TurnedAway."""
        answers: asyncio.Queue[No | None] = asyncio.Queue()
        self.room(code).submit(Request(decide, answers.put_nowait))
        if no := await answers.get():
            raise no

    async def _wake(self, code: str) -> None:
        if code in self.rooms:  # Its copy may be behind, and then would find nothing due.
            self.rooms[code].hear(None)
        await self.change(code, self.room(code).act)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        services, store = self.services, self.services.store
        await self.heartbeat()
        chores = [chore for hooks in services.hooks.each for chore in hooks.chores]
        for work in (*store.chores, *chores, self.jobs.run, self._heartbeats):
            services.tasks.start(work())
        try:
            yield
        finally:
            await self._drain()
            await services.close()

    async def heartbeat(self) -> None:
        self.admission.tidy()
        self.services.gatherer.suit(self.admission.sockets)
        try:
            await self._beat()
            await self._bury_dead_nodes()
        except Exception as error:
            if not isinstance(error, STORE_ERRORS):
                log.exception("A heartbeat failed")
            self.services.redis_up.clear()
            for room in list(self.rooms.values()):
                room.lose_redis()

    async def _heartbeats(self) -> None:
        while True:
            pause_s = _HEARTBEAT_S if self.redis_up else _OUTAGE_HEARTBEAT_S
            due = time.monotonic() + pause_s
            await asyncio.sleep(pause_s)
            self.services.metrics.loop_lag_seconds.observe(max(0, time.monotonic() - due))
            await self.heartbeat()

    async def _beat(self) -> None:
        services, store = self.services, self.services.store
        await store.heartbeats.beat(services.node_id)
        asked = time.monotonic()
        redis_ms = await store.heartbeats.redis_time_ms()
        now = time.monotonic()
        services.clock.follow(redis_ms, math.ceil((now - asked) * 1000))
        # A node that was frozen may have been taken for dead, and then nobody publishes to it.
        lapsed = now - self._last_beat > HEARTBEAT_LIFETIME_MS / 2000
        self._last_beat = now
        if lapsed or not self.redis_up:
            self._redis_up_since = now
        services.redis_up.set()
        self._beats += 1
        if lapsed or not store.subscriber.is_up:
            read_all = lapsed or self._beats % _HEARTBEATS_PER_LONE_READ == 0
            for room in list(self.rooms.values()):
                if read_all or room.other_nodes:
                    room.hear(None)

    async def _bury_dead_nodes(self) -> None:
        if time.monotonic() - self._redis_up_since < _GRACE_AFTER_OUTAGE_S:
            return
        shared = [room for room in self.rooms.values() if room.other_nodes]
        others = {node for room in shared for node in room.other_nodes}
        dead = await self.services.store.heartbeats.dead_among(sorted(others))
        for room in shared:
            for node in sorted(room.other_nodes & dead):
                room.bury(node)

    async def _drain(self) -> None:
        """The sockets are closed by now; this gives their departures time to be stored."""
        with contextlib.suppress(*STORE_ERRORS):
            async with asyncio.timeout(_DRAIN_S):
                while self.rooms and self.redis_up:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
                await self.services.store.heartbeats.stop(self.services.node_id)
