"""Sees that a change's effects are carried out, though any node may die at any point.

A room and what its effects write are in different Cluster slots, so no one script can do both:

1. The commit goes on the agenda, for a few seconds hence.
2. It is stored, and its effects with it.
3. The effects are carried out, then forgotten, and the commit is taken off the agenda.

Whatever stays on the agenda, `jobs.py` takes up on any node.
"""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

import msgspec

from crazy_eights.node.clock import Clock
from crazy_eights.node.tasks import Tasks
from crazy_eights.rooms.effects import Effect, Wake
from crazy_eights.rooms.stored.commit import Commit, Outcome, Reply
from crazy_eights.store.agenda import Job
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.store.store import Store

E = TypeVar("E", bound=Effect)
# `before_announcing` holds the update back, so that whoever then asks over HTTP finds the result.
When: TypeAlias = Literal["before_announcing", "after"]
Progress: TypeAlias = Literal["done", "failed", "none_stored"]

# Time for the node that commits to finish by itself.
_HEAD_START_MS = 5000

log = logging.getLogger(__name__)


class _Handler(NamedTuple):
    run: Callable[[Any], Awaitable[object]]
    when: When


class Effects:
    def __init__(self, store: Store, clock: Clock, tasks: Tasks) -> None:
        self._store = store
        self._clock = clock
        self._tasks = tasks
        self._handlers: dict[type, list[_Handler]] = {}
        self.handle(Wake, self._wake_later)

    def handle(
        self, kind: type[E], run: Callable[[E], Awaitable[object]], when: When = "after"
    ) -> None:
        """`run` must be safe to repeat. If it raises, all its commit's effects run again."""
        self._handlers.setdefault(kind, []).append(_Handler(run, when))

    def commit(self, commit: Commit, publish: bool, replied: Callable[[Reply], None]) -> None:
        store = partial(self._store.rooms.commit, commit, publish)
        if effects := [each for each in commit.change.effects if type(each) in self._handlers]:
            store = partial(store, effects=msgspec.msgpack.encode(effects))
            self._tasks.start(self._commit_with(effects, commit.revision.head, store, replied))
        else:
            store(replied)

    async def carry_out_stored(self, code: str, head: bytes) -> Progress:
        stored = await self._store.rooms.effects(code, head)
        if stored is None:
            return "none_stored"
        effects = msgspec.msgpack.decode(stored, type=list[Effect])
        if not await self._carry_out(effects, "before_announcing", "after"):
            return "failed"
        await self._store.rooms.forget_effects(code, head)
        return "done"

    async def _commit_with(
        self,
        effects: list[Effect],
        head: bytes,
        store: Callable[[Callable[[Reply], None]], None],
        replied: Callable[[Reply], None],
    ) -> None:
        job = Job(effects[0].code, self._clock.now_ms() + _HEAD_START_MS, head)
        replies: asyncio.Queue[Reply] = asyncio.Queue()
        try:
            await self._store.agenda.add(job)
            store(replies.put_nowait)
        except STORE_ERRORS:
            replies.put_nowait(Outcome.UNKNOWN)
        reply = await replies.get()
        done = reply is Outcome.MATCHED and await self._carry_out(effects, "before_announcing")
        replied(reply)
        with contextlib.suppress(*STORE_ERRORS):
            if done and (done := await self._carry_out(effects, "after")):
                await self._store.rooms.forget_effects(job.code, head)
            elif not isinstance(reply, Outcome):  # The conflict may be with its own first try.
                done = await self.carry_out_stored(job.code, head) != "failed"
            if done:
                await self._store.agenda.finish(job, job.due_ms)

    async def _carry_out(self, effects: Sequence[Effect], *when: When) -> bool:
        runs = [
            handler.run(effect)
            for effect in effects
            for handler in self._handlers.get(type(effect), ())
            if handler.when in when
        ]
        results = await asyncio.gather(*runs, return_exceptions=True)
        errors = [result for result in results if isinstance(result, BaseException)]
        for error in errors:
            if not isinstance(error, STORE_ERRORS):
                log.error("An effect failed", exc_info=error, extra={"room": effects[0].code})
        return not errors

    async def _wake_later(self, wake: Wake) -> None:
        await self._store.agenda.add(Job(wake.code, wake.due_ms))
