"""What is wrong with Redis, by name, and how full it is."""

import asyncio
import contextlib
import logging
import math
from enum import Enum
from typing import Any, NamedTuple

from redis import exceptions

from crazy_eights.store.keys import Keys
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights.store.redis.connection import STORE_ERRORS, is_forbidden
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.redis.replication import NoReplica

WARN_AT = 0.8
# What is left is for the games in play, which grow with each round, and for deletions.
RESERVE_FROM = 0.9
RAISE_MEMORY = "Raise its `maxmemory`, which is --redis-memory for the server's own"

_CHECK_EVERY_S = 2.0
_CHECK_EVERY_SHARE = 0.01  # of the limit, for a burst could fill Redis between two timed checks
_BYTES_FOR_A_REQUEST = 1024

log = logging.getLogger(__name__)


class Fault(Enum):
    """Each value tells the operator what happened and what to do. None quotes Redis's own text,
    which may hold a room's cards.
    """

    UNREACHABLE = "Redis cannot be reached."
    LOADING = "Redis is still loading its data."
    FULL = f"Redis is full. {RAISE_MEMORY}, or add a primary."
    CANNOT_WRITE = "Redis cannot write to its disk. Free some space, and see Redis's own log."
    READ_ONLY = "Redis is read-only, as it has become a replica. Name its primary in --redis."
    NO_REPLICA = "Redis has no replica to take its writes. Start one."
    PASSWORD = "Redis refuses the password."
    FORBIDDEN = "Redis denies this user a permission. `crazy-eights doctor` says which."
    NO_CHANNELS = "Redis denies this user its channels. `crazy-eights doctor` names the permission."

    @property
    def cause(self) -> str:
        return f"redis_{self.name.lower()}"


# redis-py turns the first word of an error into a class; a bare pipe leaves it in the text.
_SIGNS: list[tuple[Fault, tuple[type[Exception], ...], tuple[str, ...]]] = [
    (Fault.LOADING, (exceptions.BusyLoadingError,), ("LOADING",)),
    (Fault.FULL, (exceptions.OutOfMemoryError,), ("OOM",)),
    (Fault.CANNOT_WRITE, (), ("MISCONF",)),
    (Fault.READ_ONLY, (exceptions.ReadOnlyError,), ("READONLY",)),
    (Fault.NO_REPLICA, (NoReplica,), ("NOREPLICAS",)),
    (Fault.PASSWORD, (exceptions.AuthenticationError,), ("WRONGPASS", "NOAUTH")),
]


def diagnose(error: Exception) -> Fault:
    for fault, classes, first_words in _SIGNS:
        if isinstance(error, classes) or str(error).startswith(first_words):
            return fault
    return Fault.FORBIDDEN if is_forbidden(error) else Fault.UNREACHABLE


class Memory(NamedTuple):
    """One primary's. With no `maxmemory`, the limit is its machine's memory."""

    used_bytes: int = 0
    limit_bytes: int = 0
    evicts: bool = False

    @classmethod
    def of(cls, info: dict[str, Any]) -> "Memory":
        used = info.get("used_memory", 0) - info.get("mem_not_counted_for_evict", 0)
        most = info.get("maxmemory")
        evicts = bool(most) and info.get("maxmemory_policy") != "noeviction"
        return cls(used, most or info.get("total_system_memory", 0), evicts)

    @property
    def share(self) -> float:
        """NaN if Redis does not say."""
        return self.used_bytes / self.limit_bytes if self.limit_bytes else math.nan

    @property
    def is_in_reserve(self) -> bool:
        # A Redis that evicts stays at its limit for good, and makes its own room.
        return self.share >= RESERVE_FROM and not self.evicts


class Health:
    """One node's view. It logs each change once."""

    def __init__(self, batcher: Batcher, keys: Keys) -> None:
        self.memory = Memory()  # of the fullest primary
        self.unreplicated = False  # A primary has no replica, where there should be one.
        self._replica_expected = batcher.topology.address.kind == "sentinel"
        self._unchecked_bytes = 0
        self._checking = asyncio.Lock()
        self._batcher = batcher
        self._keys = keys
        self._write_fault: Fault | None = None
        self._channel_fault: Fault | None = None

    @property
    def fault(self) -> Fault | None:
        return self._write_fault or self._channel_fault

    def note_heartbeat(self, error: Exception | None) -> None:
        self._note(diagnose(error) if error else None, self._channel_fault)

    async def has_room_for(self, size_bytes: int) -> bool:
        async with self._checking:
            self._unchecked_bytes += size_bytes + _BYTES_FOR_A_REQUEST
            if 0 < self.memory.limit_bytes * _CHECK_EVERY_SHARE < self._unchecked_bytes:
                with contextlib.suppress(*STORE_ERRORS):  # The request meets that for itself.
                    await self._check_memory()
        return not self.memory.is_in_reserve

    async def watch(self) -> None:
        while True:
            for check in (self._check_memory, self._check_channels):
                with contextlib.suppress(*STORE_ERRORS):  # The heartbeat reports an outage.
                    await check()
            self._check_replicas()
            await asyncio.sleep(_CHECK_EVERY_S)

    async def _check_memory(self) -> None:
        self._unchecked_bytes = 0
        infos = await self._batcher.topology.infos("memory")
        before = self.memory
        self.memory = now = max(map(Memory.of, infos), key=lambda m: m.share, default=before)
        if now.is_in_reserve and not before.is_in_reserve:
            log.warning("Redis is %.0f%% full: only games in play can go on", now.share * 100)
        elif before.is_in_reserve and not now.is_in_reserve:
            log.info("Redis has room again")
        elif now.share >= WARN_AT and not before.share >= WARN_AT:
            log.warning(
                "Redis is %.0f%% full. %s, or lower --retention-days", now.share * 100, RAISE_MEMORY
            )

    def _check_replicas(self) -> None:
        attached, before = self._batcher.replicas_attached(), self.unreplicated
        self._replica_expected |= True in attached
        if attached - {None}:
            self.unreplicated = self._replica_expected and False in attached
        if self.unreplicated and not before:
            log.warning("Redis has no replica left, so a failover would lose moves. Start one")
        elif before and not self.unreplicated:
            log.info("Redis has a replica again")

    async def _check_channels(self) -> None:
        channel = self._keys.probe
        try:
            await self._batcher.ask(channel, pack(("SPUBLISH", channel, b"")))
        except exceptions.ResponseError as error:
            if is_forbidden(error):
                self._note(self._write_fault, Fault.NO_CHANNELS)
        else:
            self._note(self._write_fault, None)

    def _note(self, write_fault: Fault | None, channel_fault: Fault | None) -> None:
        before = self.fault
        self._write_fault, self._channel_fault = write_fault, channel_fault
        if self.fault and self.fault != before:
            log.warning(self.fault.value, extra={"cause": self.fault.cause})
        elif before and not self.fault:
            log.info("Redis is working again")
