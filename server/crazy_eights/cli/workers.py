"""Several processes on one listening socket. Each is a node like any other."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from crazy_eights.node.pool import children_deaf_to_ctrl_c

log = logging.getLogger(__name__)

REPLACE_PAUSE_S = 0.5  # so that a worker that cannot start does not spin

Work = Callable[[socket.socket, int], None]


def run_workers(work: Work, listener: socket.socket, count: int, stop_within_s: float) -> None:
    """Keeps `work(listener, number)` running in `count` processes until this one exits."""
    workers: dict[int, BaseProcess] = {}

    def start(number: int) -> None:
        context = multiprocessing.get_context("spawn")
        worker = context.Process(target=_work_while_parent_lives, args=(work, listener, number))
        with children_deaf_to_ctrl_c():
            worker.start()
            workers[number] = worker

    # Start it now: if the first worker started it, it would unblock Ctrl-C.
    resource_tracker.ensure_running()
    try:
        for number in range(count):
            start(number)
        while True:
            # A timeout, as a dead worker's own children may keep its sentinel open.
            wait([worker.sentinel for worker in workers.values()], timeout=1)
            time.sleep(REPLACE_PAUSE_S)
            for number, worker in workers.items():
                if not worker.is_alive():
                    fields = {"worker": number, "exit_code": worker.exitcode}
                    log.warning("A worker stopped: replacing it", extra=fields)
                    start(number)
    finally:
        listener.close()  # or connections would queue here with nobody to accept them
        _stop(list(workers.values()), stop_within_s)


def _stop(workers: list[BaseProcess], within_s: float) -> None:
    deadline = time.monotonic() + within_s
    for worker in workers:
        worker.terminate()
    try:
        for worker in workers:
            worker.join(max(0, deadline - time.monotonic()))
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _work_while_parent_lives(work: Work, listener: socket.socket, number: int) -> None:
    exit_on_signals()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    work(listener, number)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)  # with no drain: a restarted server needs the port now


def exit_on_signals() -> None:
    """Makes SIGTERM and Ctrl-C an ordinary exit, which runs every `finally` on its way out."""

    def leave(*_: object) -> None:
        # A worker may get a second SIGTERM: one from systemd, and one from its parent.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        raise SystemExit(0)

    signal.signal(signal.SIGTERM, leave)
    signal.signal(signal.SIGINT, leave)
