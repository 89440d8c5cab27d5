"""Hears of other nodes' commits. What it hears is a hint; Redis's keys are the truth."""

import asyncio
import contextlib
import logging
import math
from collections.abc import Callable

from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection

from crazy_eights.store.connection import STORE_ERRORS, TIMEOUT_S

_PING_EVERY_S = 1.0
_RETRY_AFTER_S = 0.25

log = logging.getLogger(__name__)


class Subscriber:
    """Calls a channel's listener with each message, and with None after each (re)subscription,
    as anything may have been missed before that.

    It drives a bare connection because redis-py's PubSub resubscribes without saying so.
    """

    def __init__(self, redis: Redis) -> None:
        self.is_up = False
        self._pool = redis.connection_pool
        self._listeners: dict[bytes, Callable[[bytes | None], None]] = {}
        self._changed: set[bytes] = set()
        self._wanted = asyncio.Event()

    def follow(self, channel: str, listener: Callable[[bytes | None], None]) -> None:
        self._listeners[channel.encode()] = listener
        self._note(channel)

    def unfollow(self, channel: str) -> None:
        del self._listeners[channel.encode()]
        self._note(channel)

    async def run(self) -> None:
        while True:
            link = self._pool.make_connection()  # type: ignore[no-untyped-call]
            self._changed = set(self._listeners)
            try:
                await link.connect()
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._write(link))
                    tasks.create_task(self._read(link))
            except* STORE_ERRORS:
                if self.is_up:
                    log.warning("The subscriber link to Redis broke")
            finally:
                self.is_up = False
                await link.disconnect(nowait=True)
            await asyncio.sleep(_RETRY_AFTER_S)

    def _note(self, channel: str) -> None:
        self._changed.add(channel.encode())
        self._wanted.set()

    async def _write(self, link: AbstractConnection) -> None:
        # Sending on a broken link would quietly open a new one, with no subscriptions.
        while link.is_connected:
            self._wanted.clear()
            changed, self._changed = self._changed, set()
            commands = [
                ("SSUBSCRIBE" if channel in self._listeners else "SUNSUBSCRIBE", channel)
                for channel in changed
            ]
            await link.send_packed_command(link.pack_commands(commands or [("PING",)]))
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._wanted.wait(), _PING_EVERY_S)

    async def _read(self, link: AbstractConnection) -> None:
        while True:
            async with asyncio.timeout(TIMEOUT_S):
                reply = await link.read_response(timeout=math.inf)
            self.is_up = True
            match reply:
                case [b"smessage", channel, message] if channel in self._listeners:
                    self._listeners[channel](message)
                case [b"ssubscribe", channel, _] if channel in self._listeners:
                    self._listeners[channel](None)
