"""The time that deadlines are set in: Redis's, since the nodes' own clocks differ."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        self._offset_ms = time.time_ns() // 1_000_000 - _local_ms()

    def now_ms(self) -> int:
        return time.monotonic_ns() // 1_000_000 + self._offset_ms

    def follow(self, redis_ms: int, round_trip_ms: int) -> None:
        """Moves only as far as a reading proves necessary, so that a slow reply skews nothing."""
        least = redis_ms - _local_ms()
        self._offset_ms = min(max(self._offset_ms, least), least + round_trip_ms)

    def call_at(self, due_ms: int, ring: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(0, due_ms - self.now_ms()) / 1000, ring)


def _local_ms() -> int:
    """Not the wall clock: a step in that would reach stored deadlines before the next reading."""
    return time.monotonic_ns() // 1_000_000
