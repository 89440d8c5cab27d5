"""What the benchmark measures."""

from dataclasses import dataclass

OURS = "crazy-eights"
DURABLE_PEER = "colyseus-durable"
SEATS = 4
# The one case that has no workload, as it counts bytes and takes no times.
STORAGE = "storage"
# Locust plays this one, and it has a table of its own.
QUICK_MATCH = "quick-match"
WAITS = "waits"


class RunFailed(Exception):
    """A run has no figures to give."""


@dataclass(frozen=True)
class Workload:
    """Rooms of four people, in which the seat on turn moves after `think_ms`."""

    rooms: int
    think_ms: int
    warmup: int = 5
    seconds: int = 10
    # Each room's seats alternate between this many server processes.
    nodes: int = 1
    # Further rooms, each of one person and two Expert bots: at four seats they would not search.
    expert_rooms: int = 0
    # Rooms first rush through up to this many moves, so that rounds end throughout a slow run.
    head_start: int = 0
    # With this, each room is replaced by a new one after so many seconds.
    room_life_s: int | None = None
    # Redis's `appendfsync`. The peers' syncs every second.
    fsync: str = "everysec"


@dataclass(frozen=True)
class Case:
    workloads: tuple[Workload, ...]
    peers: tuple[str, ...] = ()
    runs: int = 3


CASES = {
    "closed": Case((Workload(100, 0),), (DURABLE_PEER, "boardgame")),
    "paced": Case((Workload(1000, 1000),), (DURABLE_PEER, "boardgame")),
    "fsync": Case(
        tuple(
            Workload(rooms, think_ms, warmup=2, fsync=fsync)
            for rooms, think_ms in ((1000, 1000), (100, 0))
            for fsync in ("everysec", "always")
        )
    ),
    "1k-sockets": Case((Workload(250, 2000, warmup=3, head_start=40),)),
    "10k-sockets": Case((Workload(2500, 2000, warmup=3, head_start=40),)),
    "two-nodes": Case((Workload(1000, 1000, warmup=3, nodes=2),)),
    "experts": Case((Workload(250, 1000, warmup=3, expert_rooms=200, head_start=40),)),
    "sweep": Case(
        tuple(Workload(500, ms, warmup=2, seconds=5) for ms in (1000, 250, 120, 60, 30)),
        (DURABLE_PEER,),
        runs=1,
    ),
    "churn": Case((Workload(250, 100, warmup=60, seconds=600, room_life_s=10),), runs=1),
}
