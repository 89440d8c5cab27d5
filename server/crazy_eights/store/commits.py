"""Sends changes to Redis. Those that arrive while a batch is in flight go together in the next."""

import asyncio
import logging
from collections.abc import Callable
from enum import Enum, auto
from importlib.resources import files

from msgspec import Struct
from redis.asyncio import Redis
from redis.exceptions import ConnectionError as LinkBroke

from crazy_eights.store.connection import STORE_ERRORS

ROOM_LIFETIME_MS = 30 * 86_400_000
RECORDS_KEPT = 100

_MAX_BATCH = 256

log = logging.getLogger(__name__)


class Answer(Enum):
    STORED = auto()
    GONE = auto()
    UNKNOWN = auto()


class Commit(Struct, gc=False):
    """`answered` gets an Answer, or on a conflict the snapshot that Redis holds."""

    key: str
    base_head: bytes
    snapshot: bytes
    publish: bool
    record: tuple[int, bytes] | None
    answered: Callable[[Answer | bytes], None]


class Committer:
    def __init__(self, redis: Redis, observe_seconds: Callable[[float], None]) -> None:
        self._script = redis.register_script(files(__package__).joinpath("commit.lua").read_text())
        self._observe_seconds = observe_seconds
        self._waiting: list[Commit] = []
        self._wanted = asyncio.Event()

    def commit(self, commit: Commit) -> None:
        """A room has one commit here at a time, which is what bounds the queue."""
        self._waiting.append(commit)
        self._wanted.set()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        while await self._wanted.wait():
            batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
            if not self._waiting:
                self._wanted.clear()
            began = loop.time()
            answers = await self._store(batch)
            self._observe_seconds(loop.time() - began)
            for commit, answer in zip(batch, answers, strict=True):
                try:
                    commit.answered(answer)
                except Exception:
                    log.exception("A room failed to take in its commit")

    async def _store(self, batch: list[Commit]) -> list[Answer | bytes]:
        keys = [commit.key for commit in batch]
        values: list[bytes | int] = [ROOM_LIFETIME_MS, RECORDS_KEPT]
        for commit in batch:
            publish = b"1" if commit.publish else b""
            values += (commit.base_head, commit.snapshot, publish, *(commit.record or (b"", b"")))
        try:
            try:
                replies = await self._script(keys, values)
            except LinkBroke:
                # Safe to repeat: a commit that had landed finds its own id in what is there.
                replies = await self._script(keys, values)
        except STORE_ERRORS as error:
            log.warning("Redis did not take a commit: %s", type(error).__name__)
            return [Answer.UNKNOWN] * len(batch)
        return [Answer.STORED if reply == 1 else reply or Answer.GONE for reply in replies]
