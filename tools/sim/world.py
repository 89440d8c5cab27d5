"""One seeded clock, and an event loop on it for each simulated process."""

import asyncio
import contextlib
import heapq
import itertools
from collections.abc import Callable, Coroutine, Iterator
from random import Random
from typing import Any
from unittest.mock import patch

EPOCH_S = 1_781_524_800  # noon on 2026-06-15


class World:
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)
        self.now = 0.0
        self.errors: list[str] = []
        self.outside = Process(self)  # Redis, the network and the players; it never fails.
        self._due: list[tuple[float, int, Process, asyncio.Handle]] = []
        self._order = itertools.count()

    @property
    def now_ms(self) -> int:
        return int((EPOCH_S + self.now) * 1000)

    def later(self, delay_s: float, action: Callable[..., object], *arguments: Any) -> None:
        self.outside.call_later(delay_s, action, *arguments)

    def schedule(self, when: float, process: "Process", handle: asyncio.Handle) -> None:
        heapq.heappush(self._due, (when, next(self._order), process, handle))

    def run_until(self, done: Callable[[], bool], most_s: float) -> bool:
        limit, due = self.now + most_s, self._due
        while not done():
            if not due or due[0][0] > limit:
                return False
            when, _, process, handle = heapq.heappop(due)
            self.now = max(self.now, when)
            if process.dead or handle.cancelled():
                continue
            if process.held is not None:
                process.held.append(handle)
            else:
                asyncio._set_running_loop(process)
                handle._run()
        return True

    def run(self, work: Coroutine[Any, Any, Any]) -> Any:
        task = self.outside.create_task(work)
        self.run_until(task.done, 3600)
        return task.result()

    @contextlib.contextmanager
    def in_charge(self) -> Iterator[None]:
        """Meanwhile the product gets its time and its secrets from here."""
        chance = self.chance
        with (
            patch("time.monotonic", lambda: self.now + 1000),
            patch("time.monotonic_ns", lambda: int((self.now + 1000) * 1e9)),
            patch("time.time_ns", lambda: self.now_ms * 10**6),
            patch("secrets.token_bytes", lambda size=32: chance.randbytes(size or 32)),
            patch("secrets.choice", chance.choice),
        ):
            try:
                yield
            finally:
                asyncio._set_running_loop(None)


class Process(asyncio.AbstractEventLoop):
    """As much of an event loop as tasks and timers need. It can be frozen, and killed."""

    def __init__(self, world: World) -> None:
        self.dead = False
        self.held: list[asyncio.Handle] | None = None  # while frozen
        self._world = world

    def freeze(self, seconds: float) -> None:
        if self.held is None:
            self.held = []
            self._world.later(seconds, self._thaw)

    def _thaw(self) -> None:
        held, self.held = self.held or [], None
        for handle in held:
            self._world.schedule(self._world.now - 1, self, handle)  # before all that is newer

    def time(self) -> float:
        return self._world.now

    def call_soon(self, callback: Any, *args: Any, context: Any = None) -> asyncio.Handle:
        handle = asyncio.Handle(callback, args, self, context)
        if not self.dead:
            self._world.schedule(self._world.now, self, handle)
        return handle

    def call_later(self, delay: float, callback: Any, *args: Any, context: Any = None) -> Any:
        return self.call_at(self._world.now + delay, callback, *args, context=context)

    def call_at(self, when: float, callback: Any, *args: Any, context: Any = None) -> Any:
        handle = asyncio.TimerHandle(when, callback, args, self, context)
        # A little late, as on any loop, so that a deadline in whole milliseconds has come.
        self._world.schedule(when + 1e-6, self, handle)
        return handle

    def create_future(self) -> asyncio.Future[Any]:
        return asyncio.Future(loop=self)

    def create_task(self, coro: Any, **options: Any) -> asyncio.Task[Any]:
        return asyncio.Task(coro, loop=self, **options)

    def get_debug(self) -> bool:
        return False

    def is_running(self) -> bool:
        return True

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        if not self.dead:
            self._world.errors.append(f"{context['message']}: {context.get('exception')!r}")

    def _timer_handle_cancelled(self, handle: asyncio.TimerHandle) -> None:
        pass
