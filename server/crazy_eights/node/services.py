"""What every part of a node shares."""

import asyncio
import os
import secrets
from random import Random

from crazy_eights.game.shuffle import SEED_BYTES
from crazy_eights.node.clock import Clock
from crazy_eights.node.effects import Effects
from crazy_eights.node.gatherer import Gatherer
from crazy_eights.node.hooks import AllHooks
from crazy_eights.node.limits import Limits
from crazy_eights.node.metrics import Metrics
from crazy_eights.node.pool import Pool
from crazy_eights.node.site import SiteSettings
from crazy_eights.node.tasks import Tasks
from crazy_eights.rooms.change import Moment
from crazy_eights.rooms.stored.snapshot import ID_BYTES
from crazy_eights.store.store import Store

_MAX_SEARCH_PROCESSES = 4
_SEARCHES_PER_PROCESS = 8
_REPLAYS_AT_ONCE = 16


class Services:
    def __init__(self, store: Store, metrics: Metrics, limits: Limits, clock: Clock, build: str):
        self.node_id = secrets.token_hex(5)
        self.limits = limits
        self.site = SiteSettings()
        self.clock = clock
        self.build = build
        self.chance = Random()  # for bots and commit ids; never for cards
        self.metrics = metrics
        self.tasks = Tasks()
        self.gatherer = Gatherer()
        self.redis_up = asyncio.Event()  # set while Redis takes this node's heartbeats
        self.store = store
        self.effects = Effects(store, clock, self.tasks)
        self.hooks = AllHooks()
        processes = min(max((os.cpu_count() or 1) - 1, 1), _MAX_SEARCH_PROCESSES)
        self.searches = Pool(processes, processes * _SEARCHES_PER_PROCESS)
        self.replays = Pool(1, _REPLAYS_AT_ONCE)  # apart, so that they take no bot's place

    def new_seed(self) -> bytes:
        return secrets.token_bytes(SEED_BYTES)

    def new_commit_id(self) -> bytes:
        return self.chance.getrandbits(8 * ID_BYTES).to_bytes(ID_BYTES)

    def moment(self) -> Moment:
        return Moment(self.clock.now_ms(), self.new_seed)

    async def close(self) -> None:
        await self.tasks.cancel()
        closing = [hooks.close() for hooks in self.hooks.each if hooks.close]
        await asyncio.gather(self.searches.close(), self.replays.close(), *closing)
        await self.store.close()
