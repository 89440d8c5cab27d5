"""Holds a request until its cup has changed, so that phones hear of a new round at once.

A node reads a watched cup's head a few times a second, however many are waiting for it.
"""

import asyncio
import contextlib
from collections.abc import Callable
from typing import NamedTuple

from crazy_eights.features.base import Context
from crazy_eights.features.cups.cup import Cup
from crazy_eights.features.cups.rounds import Rounds
from crazy_eights.features.cups.store import CupStore
from crazy_eights.rooms.stored.snapshot import NewerFormat
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights_protocol.refusals import Refusal

LONGEST_WAIT_MS = 10_000

_READ_EVERY_S = 0.2
_LOOK_AFTER_EVERY_MS = 10_000
# Other news is spread out, so that all of a cup's players ask about 50 times a second at most.
_QUIET_MS_PER_PLAYER = 20


class _Waiter(NamedTuple):
    version: int
    quiet_until_ms: int
    until_ms: int
    stopping: Callable[[], bool]
    woken: asyncio.Event

    def is_due(self, cup: Cup, now_ms: int) -> bool:
        is_news = cup.version != self.version and now_ms >= self.quiet_until_ms
        is_called = cup.drawn_version > self.version
        return is_called or is_news or now_ms >= self.until_ms or self.stopping()


class Watching:
    def __init__(self, context: Context) -> None:
        self._services = context.services
        self._store = context[CupStore]
        self._rounds = context[Rounds]
        self._waiters: dict[str, list[_Waiter]] = {}
        self._asked_ms: dict[str, int] = {}

    def note(self, cup: Cup) -> None:
        """A cup's tables are looked after for as long as somebody asks about it."""
        self._asked_ms[cup.code] = self._services.clock.now_ms()
        if cup.code not in self._waiters:
            self._waiters[cup.code] = []
            self._services.tasks.start(self._watch(cup.code))

    async def wait(
        self, cup: Cup, version: int, is_player: bool, stopping: Callable[[], bool]
    ) -> None:
        """`stopping` says whether the node is, which no request may hold up."""
        now_ms = self._services.clock.now_ms()
        quiet_ms = _QUIET_MS_PER_PLAYER * len(cup.entries) if is_player else 0
        until_ms = now_ms + LONGEST_WAIT_MS
        waiter = _Waiter(version, now_ms + quiet_ms, until_ms, stopping, asyncio.Event())
        if not waiter.is_due(cup, now_ms):
            self.note(cup)
            self._waiters[cup.code].append(waiter)
            await waiter.woken.wait()

    async def _watch(self, code: str) -> None:
        clock, waiters = self._services.clock, self._waiters[code]
        # Not at once: after a restart, the players need time to come back to their tables.
        look_ms = clock.now_ms() + _LOOK_AFTER_EVERY_MS
        try:
            while True:
                await asyncio.sleep(_READ_EVERY_S)
                if not waiters and clock.now_ms() < look_ms:
                    continue
                if (copy := await self._store.load(code)) is None:
                    return
                self._wake(waiters, copy.cup)
                if (now_ms := clock.now_ms()) >= look_ms:
                    self._services.tasks.start(self._look_after(copy.cup))
                    if not waiters and self._asked_ms[code] < look_ms - _LOOK_AFTER_EVERY_MS:
                        return
                    look_ms = now_ms + _LOOK_AFTER_EVERY_MS
        except STORE_ERRORS:
            pass  # Each waiter reads the cup for itself, and reports what it meets.
        finally:
            del self._asked_ms[code]
            for waiter in self._waiters.pop(code):
                waiter.woken.set()

    def _wake(self, waiters: list[_Waiter], cup: Cup) -> None:
        now_ms = self._services.clock.now_ms()
        for waiter in waiters:
            if waiter.is_due(cup, now_ms):
                waiter.woken.set()
        waiters[:] = [waiter for waiter in waiters if not waiter.woken.is_set()]

    async def _look_after(self, cup: Cup) -> None:
        with contextlib.suppress(Refusal, NewerFormat, *STORE_ERRORS):
            await self._rounds.look_after(cup)
