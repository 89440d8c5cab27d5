"""How the server's own Redis is set up."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal

SOCKET = "redis.sock"

_SERVER_BYTES = 256 * 2**20  # a node, and the processes that search for it
_LEAST_BYTES = 32 * 2**20
_FIXED = {
    "port": "0",
    "unixsocket": SOCKET,
    "unixsocketperm": "600",
    "appendonly": "yes",
    "aof-load-truncated": "no",  # It would keep no copy, and take a damaged length for the end.
    "save": "300 1",
    "shutdown-on-sigterm": "force",  # or a Redis that cannot write would refuse to stop
    "maxmemory-policy": "noeviction",
    "logfile": "redis.log",
    "loglevel": "warning",
}


@dataclass(frozen=True)
class RedisSettings:
    fsync: Literal["always", "everysec", "no"] = "always"
    memory_bytes: int | None = None  # by default, a share of what this process may use

    def arguments(self) -> list[str]:
        memory_bytes = self.memory_bytes or default_memory_bytes()
        options = _FIXED | {"appendfsync": self.fsync, "maxmemory": str(memory_bytes)}
        return [word for name, value in options.items() for word in (f"--{name}", value)]


def default_memory_bytes(root: Path = Path("/")) -> int:
    """Half of what the server leaves: Redis forks to save, which can double its use."""
    machine = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return max(_LEAST_BYTES, (min([machine, *_control_group_limits(root)]) - _SERVER_BYTES) // 2)


def _control_group_limits(root: Path) -> Iterator[int]:
    """A container's or a systemd unit's, and those of the groups that hold it."""
    membership, groups = root / "proc/self/cgroup", root / "sys/fs/cgroup"
    for line in membership.read_text().splitlines() if membership.exists() else ():
        _, controllers, path = line.split(":", 2)
        own = PurePosixPath(path.lstrip("/"))
        name = "memory.limit_in_bytes" if controllers else "memory.max"  # version 1, or 2
        for group in (own, *own.parents):
            with suppress(OSError, ValueError):  # no such file, or "max"
                yield int((groups / controllers / group / name).read_text())
