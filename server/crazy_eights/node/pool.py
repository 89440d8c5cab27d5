"""Processes for searches, which would stall every table if they ran on the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_NICENESS = 10


class PoolFull(Exception):
    """There is no room for the job now. The caller does without, or refuses."""


class Pool:
    """Starts its processes when it is first used."""

    def __init__(self, processes: int, max_jobs: int) -> None:
        self._processes = processes
        self._max_jobs = max_jobs
        self._jobs = 0
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._jobs >= self._max_jobs:
            raise PoolFull
        if self._executor is None:
            # A forked worker would hold the node's sockets open.
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._processes, context, _start_worker)
        self._jobs += 1
        try:
            with children_deaf_to_ctrl_c():
                result = self._executor.submit(partial(job, *args, **kwargs))
            return await asyncio.wrap_future(result)
        except BrokenProcessPool:
            self._executor = None  # It has shut itself down.
            raise PoolFull from None
        finally:
            self._jobs -= 1

    async def close(self) -> None:
        """Waits, as a process that is still starting would find its queues gone and crash."""
        executor, self._executor = self._executor, None
        if executor:
            await asyncio.to_thread(executor.shutdown, cancel_futures=True)


@contextmanager
def children_deaf_to_ctrl_c() -> Iterator[None]:
    """Their parent stops them. They inherit this mask, so it holds while they start up too."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    os.nice(_NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
