"""The figures that head the report. Lower is better in each."""

from typing import Any, NamedTuple

from tools.bench.cases import CASES, DURABLE_PEER, OURS


class Headline(NamedTuple):
    name: str
    measured: float
    digits: int


def headlines(results: list[dict[str, Any]], stored: dict[str, float]) -> list[Headline]:
    """Those that this run measured, with the rooms and the think time of their own case."""

    def figure(case: str, name: str, server: str = OURS) -> float | None:
        (usual,) = CASES[case].workloads
        for result in results:
            load = result["workload"]
            found = result["case"], result["server"], load["rooms"], load["think_ms"]
            if found == (case, server, usual.rooms, usual.think_ms):
                return float(result["median"][name])
        return None

    def cpu_ratio(case: str) -> float | None:
        ours, theirs = (figure(case, "cpu_us_per_move", server) for server in (OURS, DURABLE_PEER))
        return ours / theirs if ours and theirs else None

    payload = figure("closed", "payload_bytes_per_move_per_seat")
    seat_kib = figure("10k-sockets", "rss_kib_per_seat_after_play")
    rows = [
        ("CPU a move against Colyseus, closed loop", cpu_ratio("closed"), 2),
        ("CPU a move against Colyseus, paced", cpu_ratio("paced"), 2),
        ("bytes a move a seat, compact, rounds' ends included", payload, 0),
        ("append-only bytes a move, early in a round", stored.get("aof_bytes_early"), 0),
        ("append-only bytes a move, late in a round", stored.get("aof_bytes_late"), 0),
        ("Redis bytes for a finished solo match", stored.get("match_bytes"), 0),
        ("KiB a seat after play, 10,000 sockets", seat_kib, 1),
        ("p99 ms, 10,000 sockets", figure("10k-sockets", "p99_ms"), 1),
    ]
    return [
        Headline(name, measured, digits) for name, measured, digits in rows if measured is not None
    ]
