"""A clock that tests move."""

import asyncio
import time
from datetime import UTC, datetime

from crazy_eights.node.clock import Clock

NOON = datetime(2026, 6, 15, 12, tzinfo=UTC)


class ManualClock(Clock):
    """Stands still between calls of `advance`, or with `flowing` also keeps real time."""

    def __init__(self, start=NOON, flowing=False):
        self.alarms = set()
        self._ms = int(start.timestamp() * 1000)
        self._began = time.monotonic()
        self._flowing = flowing

    def now_ms(self):
        return self._ms + self._flowing * int((time.monotonic() - self._began) * 1000)

    def follow(self, redis_ms, round_trip_ms):
        pass

    def call_at(self, due_ms, ring):
        return _Alarm(self, due_ms, ring)

    def advance(self, seconds):
        """Call it on the nodes' event loop."""
        self._ms += round(seconds * 1000)
        for alarm in sorted(self.alarms, key=lambda alarm: alarm.due_ms):
            alarm.wind()

    def set(self, moment):
        self.advance(moment.timestamp() - self.now_ms() / 1000)


class _Alarm:
    def __init__(self, clock, due_ms, ring):
        self.due_ms, self._clock, self._ring, self._timer = due_ms, clock, ring, None
        clock.alarms.add(self)
        self.wind()

    def wind(self):
        left_ms = self.due_ms - self._clock.now_ms()
        if self._timer:
            self._timer.cancel()
        if left_ms <= 0 or self._clock._flowing:
            self._timer = asyncio.get_running_loop().call_later(left_ms / 1000, self._go_off)

    def cancel(self):
        self._clock.alarms.discard(self)
        if self._timer:
            self._timer.cancel()

    def _go_off(self):
        self.cancel()
        self._ring()
