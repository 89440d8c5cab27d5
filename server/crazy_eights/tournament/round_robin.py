"""Plays every pairing, on several cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import combinations, repeat
from multiprocessing.queues import SimpleQueue

from crazy_eights.tournament import bot_side
from crazy_eights.tournament.cores import cores_for, keep_to
from crazy_eights.tournament.leg import Leg, PlayedRound, fault_in_loading, play_leg
from crazy_eights.tournament.scoresheet import Scoresheet
from crazy_eights.tournament.terms import Entrant, Terms

_DEALS_PER_LEG = 100
# Enough that the other cores have work while one is on a slow bot.
_LEGS_QUEUED_PER_JOB = 8


def play_round_robin(
    entrants: Sequence[Entrant], terms: Terms, jobs: int, on_rounds: Callable[[int], None]
) -> Scoresheet:
    """Legs are scored in the order of the schedule, so the result does not depend on `jobs`."""
    sheet = Scoresheet(entrant.name for entrant in entrants)
    queued: deque[tuple[Leg, Future[list[PlayedRound]]]] = deque()

    def is_void(leg: Leg) -> bool:
        return any(entrant.name in sheet.withdrawn for entrant in leg.seated)

    def score_oldest() -> None:
        leg, playing = queued.popleft()
        for round in [] if is_void(leg) else playing.result():
            sheet.add(round)
        on_rounds(len(leg.deals))
        for leg, playing in queued:
            if is_void(leg):
                playing.cancel()

    with _referees(jobs) as referees:
        for fault in filter(None, referees.map(fault_in_loading, entrants, repeat(terms))):
            sheet.refuse_entry(fault)
        for leg in _schedule(entrants, terms.rounds // 2):
            if is_void(leg):
                on_rounds(len(leg.deals))
                continue
            queued.append((leg, referees.submit(play_leg, leg, terms)))
            if len(queued) == jobs * _LEGS_QUEUED_PER_JOB:
                score_oldest()
        while queued:
            score_oldest()
    return sheet


def _schedule(entrants: Sequence[Entrant], deals: int) -> Iterator[Leg]:
    """A bot's legs are spread out, so that few are under way when it is found to hang."""
    count = len(entrants)
    pairs = sorted(combinations(range(count), 2), key=lambda pair: sum(pair) % count)
    for start in range(0, deals, _DEALS_PER_LEG):
        some = range(start, min(start + _DEALS_PER_LEG, deals))
        for first, second in [*pairs, *(pair[::-1] for pair in pairs)]:
            yield Leg((entrants[first], entrants[second]), some)


@contextmanager
def _referees(jobs: int) -> Iterator[Executor]:
    others, other_threads = set(multiprocessing.active_children()), set(threading.enumerate())
    context = multiprocessing.get_context("spawn")
    cores: SimpleQueue[int | None] = context.SimpleQueue()
    for core in cores_for(jobs):
        cores.put(core)
    pool = ProcessPoolExecutor(jobs, context, _prepare_referee, (cores,))
    try:
        yield pool
    finally:
        # Whatever is still being played is void, or was interrupted.
        referees = set(multiprocessing.active_children()) - others
        pool.shutdown(wait=False, cancel_futures=True)
        for referee in referees:
            referee.terminate()
        # Python's exit would race the pool's thread for a pipe, and might print a traceback.
        for thread in set(threading.enumerate()) - other_threads:
            if not thread.daemon:
                thread.join()


def _prepare_referee(cores: "SimpleQueue[int | None]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    bot_side.exit_with_parent()
    keep_to(cores.get())
    # For the bots' processes: sets of cards keep one order, and a bot keeps to one core.
    os.environ.update(PYTHONHASHSEED="0", OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    # Each new process runs the command's script again, and then a bot.
    multiprocessing.set_forkserver_preload(
        ["crazy_eights.cli.main", "pkgutil", "multiprocessing.popen_forkserver", bot_side.__name__]
    )
