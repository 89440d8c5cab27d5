"""Starting and watching a server's processes, for the load test and the benchmark."""

import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress

import psutil


def clean_environment(**variables: str) -> dict[str, str]:
    """Without the settings of a real server, which could lead a test into real games' Redis."""
    return {k: v for k, v in os.environ.items() if not k.startswith("CRAZY_EIGHTS_")} | variables


def with_children(parents: Iterable[psutil.Process]) -> list[psutil.Process]:
    return [each for parent in parents for each in (parent, *parent.children(recursive=True))]


def cpu_s(processes: Iterable[psutil.Process]) -> float:
    """User and system time, with that of children that have ended."""
    return _total(processes, lambda process: sum(process.cpu_times()[:4]))


def rss_kib(processes: Iterable[psutil.Process]) -> float:
    return _total(processes, lambda process: process.memory_info().rss / 1024)


def log_field(line: str, name: str) -> str | None:
    """None for a line that is not JSON, or lacks the field."""
    with suppress(ValueError, KeyError, TypeError):
        return str(json.loads(line)[name])
    return None


def _total(processes: Iterable[psutil.Process], read: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += read(process)
    return total
