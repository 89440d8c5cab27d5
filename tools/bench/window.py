"""The figures for a stretch of play, under the names that the peers' driver gives them."""

import os
from time import perf_counter, process_time

from crazy_eights.load.processes import cpu_s
from tools.bench.cases import SEATS, RunFailed


class Window:
    """Opens when it is made."""

    def __init__(self, rig, tally):
        self._rig, self._tally = rig, tally
        self._before = self._clocks()
        tally.restart()

    def close(self, other_moves=0):
        """`other_moves` were made outside the tally: they share the CPU, and nothing else."""
        latencies_s, payload_bytes = self._tally.latencies_s[:], self._tally.payload_bytes
        elapsed, server, redis, driver = (
            now - before for now, before in zip(self._clocks(), self._before, strict=True)
        )
        moves = len(latencies_s)
        if not moves:
            raise RunFailed(f"No move was accepted. Notices: {dict(self._tally.notices)}")
        latencies_s.sort()
        return {
            "moves": moves,
            "moves_per_s": moves / elapsed,
            "server_cpu_us_per_move": server * 1e6 / (moves + other_moves),
            "redis_cpu_us_per_move": redis * 1e6 / (moves + other_moves),
            "p50_ms": latencies_s[moves // 2] * 1000,
            "p99_ms": latencies_s[moves * 99 // 100] * 1000,
            "max_ms": latencies_s[-1] * 1000,
            "payload_bytes_per_move_per_seat": payload_bytes / moves / SEATS,
            "server_cores": server / elapsed,
            "driver_cores": driver / elapsed,
            "load_average": os.getloadavg()[0],
        }

    def _clocks(self):
        return perf_counter(), cpu_s(self._rig.servers), cpu_s(self._rig.redis), process_time()
