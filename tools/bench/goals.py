"""The figures that the server is held to. Lower is better in each."""

from typing import Any, NamedTuple

from tools.bench.cases import CASES, DURABLE_PEER, OURS


class Goal(NamedTuple):
    name: str
    measured: float
    required: float
    aim: float
    digits: int

    @property
    def verdict(self) -> str:
        if self.measured > self.required:
            return "MISSED"
        return "met" if self.measured > self.aim else "aim met"


def goals(results: list[dict[str, Any]], stored: dict[str, float]) -> list[Goal]:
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
        ("CPU a move against Colyseus, closed loop", cpu_ratio("closed"), 1.2, 0.9, 2),
        ("CPU a move against Colyseus, paced", cpu_ratio("paced"), 1.1, 0.9, 2),
        ("bytes a move a seat, compact, rounds' ends included", payload, 180, 120, 0),
        ("append-only bytes a move, early in a round", stored.get("aof_bytes_early"), 500, 250, 0),
        ("append-only bytes a move, late in a round", stored.get("aof_bytes_late"), 500, 250, 0),
        ("Redis bytes for a finished solo match", stored.get("match_bytes"), 4000, 2000, 0),
        ("KiB a seat after play, 10,000 sockets", seat_kib, 10, 6, 1),
        ("p99 ms, 10,000 sockets", figure("10k-sockets", "p99_ms"), 20, 10, 1),
    ]
    return [
        Goal(name, measured, required, aim, digits)
        for name, measured, required, aim, digits in rows
        if measured is not None
    ]
