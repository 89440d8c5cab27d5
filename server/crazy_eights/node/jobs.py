"""Works through the agenda: deadlines in rooms with no socket, and effects that a node left."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable

from crazy_eights.node.replica import Decide
from crazy_eights.node.services import Services
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.stored.snapshot import NewerFormat
from crazy_eights.store.agenda import LEASE_MS, Job
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway

_EVERY_S = 1.0
_GIVE_UP_AFTER_MS = 86_400_000

log = logging.getLogger(__name__)


class Jobs:
    def __init__(
        self,
        services: Services,
        change: Callable[[str, Decide], Awaitable[object]],
        wake: Callable[[str], Awaitable[object]],
    ) -> None:
        self._services = services
        self._change = change
        self._wake = wake

    async def run(self) -> None:
        while True:
            await self._services.redis_up.wait()
            if not await self.run_those_due():
                await asyncio.sleep(_EVERY_S)

    async def run_those_due(self) -> int:
        now_ms = self._services.clock.now_ms()
        due = await self._services.store.agenda.take_due(now_ms)
        await asyncio.gather(*(self._run_one(job, now_ms) for job in due))
        return len(due)

    async def _run_one(self, job: Job, now_ms: int) -> None:
        """A job that is not finished comes round again when its lease ends."""
        done = False
        try:
            done = await self._succeeds(job)
        except (Refusal, NewerFormat, *STORE_ERRORS):
            return
        except Exception:
            log.exception("A room's job failed", extra={"room": job.code})
        if done or now_ms > job.due_ms + _GIVE_UP_AFTER_MS:
            with contextlib.suppress(*STORE_ERRORS):
                await self._services.store.agenda.finish(job, now_ms + LEASE_MS)

    async def _succeeds(self, job: Job) -> bool:
        effects = self._services.effects
        try:
            if job.head is None:
                await self._wake(job.code)
                return True
            progress = await effects.carry_out_stored(job.code, job.head)
            if progress == "none_stored":
                # The commit may still be on its way. After an empty one, it cannot land.
                await self._change(job.code, Change)
                progress = await effects.carry_out_stored(job.code, job.head)
        except TurnedAway as no:
            return no.code == Close.NO_ROOM
        return progress != "failed"
