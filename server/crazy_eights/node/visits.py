"""Works through the agenda: deadlines in rooms with no socket, and effects that a node left."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable

from crazy_eights.node.replica import Decide
from crazy_eights.node.services import Services
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.stored.snapshot import NewerFormat
from crazy_eights.store.agenda import LEASE_MS, Visit
from crazy_eights.store.connection import STORE_ERRORS
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway

_EVERY_S = 1.0
_GIVE_UP_AFTER_MS = 86_400_000

log = logging.getLogger(__name__)


class Visits:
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
            if not await self.make_those_due():
                await asyncio.sleep(_EVERY_S)

    async def make_those_due(self) -> int:
        now_ms = self._services.clock.now_ms()
        due = await self._services.store.agenda.take_due(now_ms)
        await asyncio.gather(*(self._make(visit, now_ms) for visit in due))
        return len(due)

    async def _make(self, visit: Visit, now_ms: int) -> None:
        """A visit that is not finished comes round again when its lease ends."""
        done = False
        try:
            done = await self._succeeds(visit)
        except (Refusal, NewerFormat, *STORE_ERRORS):
            return
        except Exception:
            log.exception("A visit to a room failed", extra={"room": visit.code})
        if done or now_ms > visit.due_ms + _GIVE_UP_AFTER_MS:
            with contextlib.suppress(*STORE_ERRORS):
                await self._services.store.agenda.finish(visit, now_ms + LEASE_MS)

    async def _succeeds(self, visit: Visit) -> bool:
        effects = self._services.effects
        try:
            if visit.head is None:
                await self._wake(visit.code)
                return True
            progress = await effects.carry_out_stored(visit.code, visit.head)
            if progress == "none_stored":
                # The commit may be on its way still. After any other, it can no longer land.
                await self._change(visit.code, Change)
                progress = await effects.carry_out_stored(visit.code, visit.head)
        except TurnedAway as no:
            return no.code == Close.NO_ROOM
        return progress != "failed"
