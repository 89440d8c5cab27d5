"""Hears of other nodes' commits. What it hears is a hint; Redis's keys are the truth."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from redis.exceptions import ConnectionError as LinkBroke

from crazy_eights.store.redis.address import Server
from crazy_eights.store.redis.connection import STORE_ERRORS, TIMEOUT_S, Topology, is_forbidden
from crazy_eights.store.redis.pipe import Pipe, open_pipe, pack

_PING_EVERY_S = 1.0
_RETRY_AFTER_S = 0.25
_RETRY_FORBIDDEN_AFTER_S = 2.0

log = logging.getLogger(__name__)


class Subscriber:
    """Calls a channel's listener with each message, and with None when one may have been missed,
    as after each (re)subscription. While `hints_only()`, it passes None for every message.
    """

    def __init__(self, topology: Topology, hints_only: Callable[[], bool]) -> None:
        self.is_up = False
        self._topology = topology
        self._hints_only = hints_only
        self._listeners: dict[str, Callable[[bytes | None], None]] = {}
        self._homes: dict[str, Server] = {}  # where each channel was subscribed to
        self._changed: set[str] = set()
        self._unconfirmed: set[str] = set()
        self._pipes: dict[Server, Pipe] = {}
        self._silent_since: dict[Server, float] = {}  # since a ping
        self._pinged_at = 0.0
        self._primary: Server | None = None
        self._stale = True  # Some channel is not where it should be.
        self._forbidden = False
        self._wanted = asyncio.Event()

    def follow(self, channel: str, listener: Callable[[bytes | None], None]) -> None:
        self._listeners[channel] = listener
        self._note([channel])

    def unfollow(self, channel: str) -> None:
        del self._listeners[channel]
        self._note([channel])

    async def run(self) -> None:
        try:
            await self._keep_up()
        finally:
            for pipe in self._pipes.values():
                pipe.close()

    async def _keep_up(self) -> None:
        while True:
            if self._forbidden:
                await asyncio.sleep(_RETRY_FORBIDDEN_AFTER_S)
                self._forbidden = False
            self._wanted.clear()
            try:
                if self._stale:
                    self._stale = False
                    await self._topology.refresh()
                self._check_links()
                await self._subscribe()
            except STORE_ERRORS:
                self._stale = True
            self.is_up = not self._stale and (self.is_up or not self._unconfirmed)
            if self._stale:
                await asyncio.sleep(_RETRY_AFTER_S)
            else:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._wanted.wait(), _PING_EVERY_S)

    def _note(self, channels: Iterable[str]) -> None:
        self._changed.update(channels)
        self._wanted.set()

    def _check_links(self) -> None:
        # Sentinel replaces a primary without a word to that primary's subscribers.
        before, self._primary = self._primary, self._topology.primary_of("")
        if before and before != self._primary:
            self._note(self._listeners)
        now = time.monotonic()
        if now - self._pinged_at >= _PING_EVERY_S:
            self._pinged_at = now
            for server, pipe in list(self._pipes.items()):
                pipe.send(pack(("PING",)))
                if now - self._silent_since.setdefault(server, now) > TIMEOUT_S - _PING_EVERY_S:
                    self._lost(server)

    async def _subscribe(self) -> None:
        wanted: dict[Server | None, list[str]] = {}
        changed, self._changed = self._changed, set()
        for channel in changed:
            followed = channel in self._listeners
            server = self._topology.primary_of(channel) if followed else None
            home = self._homes.pop(channel, None)
            self._unconfirmed.discard(channel)
            if home and home != server:
                self._pipes[home].send(pack(("SUNSUBSCRIBE", channel)))
            if followed:
                wanted.setdefault(server, []).append(channel)
        for server, channels in wanted.items():
            try:
                await self._subscribe_at(server, channels)
            except STORE_ERRORS:
                self._misplaced(channels)

    async def _subscribe_at(self, server: Server | None, channels: list[str]) -> None:
        if server is None:
            raise LinkBroke("No primary is known")
        if server not in self._pipes:
            pipe = self._pipes[server] = await open_pipe(self._topology.address, server)
            pipe.heard, pipe.lost = partial(self._heard, server), partial(self._lost, server)
        self._homes |= dict.fromkeys(channels, server)
        self._unconfirmed.update(channels)
        self._pipes[server].send(b"".join(pack(("SSUBSCRIBE", each)) for each in channels))

    def _heard(self, server: Server, reply: Any) -> None:
        self._silent_since.pop(server, None)
        match reply:
            case [b"smessage", name, message]:
                self._tell(name.decode(), None if self._hints_only() else message or None)
            case [b"ssubscribe", name, _]:
                self._unconfirmed.discard(name.decode())
                self.is_up = self.is_up or not (self._stale or self._unconfirmed)
                self._tell(name.decode(), None)
            case [b"sunsubscribe", name, _]:
                channel = name.decode()
                if self._homes.get(channel) == server and channel not in self._unconfirmed:
                    self._misplaced([channel])  # Its slot has moved.
            case Exception():  # An error does not say which channel it is about.
                self._forbidden |= is_forbidden(reply)
                self._misplaced(list(self._unconfirmed))

    def _tell(self, channel: str, message: bytes | None) -> None:
        if listener := self._listeners.get(channel):
            listener(message)

    def _lost(self, server: Server) -> None:
        if self.is_up:
            log.warning("The subscriber link to Redis broke")
        self._pipes.pop(server).close()
        self._silent_since.pop(server, None)
        orphans = [channel for channel, home in self._homes.items() if home == server]
        for channel in orphans:
            del self._homes[channel]
        self._misplaced(orphans)

    def _misplaced(self, channels: list[str]) -> None:
        self.is_up, self._stale = False, True
        self._note(channels)
