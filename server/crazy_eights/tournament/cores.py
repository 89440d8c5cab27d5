"""Keeps each referee and its bots on one core, where the system allows it.

They take turns, and to wake a process on another core costs more than a simple bot's move.
"""

import os
import sys
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

_PROCESSOR_FIELD = 36  # of /proc/self/stat, counted from the end of the name


def cores_for(referees: int) -> list[int | None]:
    """Spread over those allowed. The first is this process's own, so two tournaments differ."""
    if sys.platform != "linux":
        return [None] * referees
    cores, first = sorted(os.sched_getaffinity(0)), 0
    with suppress(OSError, ValueError):
        fields = Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()
        first = cores.index(int(fields[_PROCESSOR_FIELD]))
    return list(islice(cycle(cores), first, first + referees))


def keep_to(core: int | None) -> None:
    """Holds for the processes that this one starts, too."""
    if sys.platform == "linux" and core is not None:
        with suppress(OSError):
            os.sched_setaffinity(0, {core})
            # A process that is woken then waits until the one that woke it has had its say.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
