"""Waiting on other processes, whose clocks a test cannot advance."""

import time

import psutil


def wait_until(condition, within_s=60):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + within_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still waiting after {within_s} s"
        time.sleep(0.05)
    return value


def has_ended(process):
    """An orphan stays a zombie where the machine's first process does not reap."""
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
