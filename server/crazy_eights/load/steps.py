"""What each step of a search for capacity measured, and what the steps come to."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from prometheus_client.parser import text_string_to_metric_families

_SATURATED_CORES = 0.9  # A node is one thread, and so is a locust process.


class Effort(NamedTuple):
    """One process's running totals."""

    at_s: float
    cpu_s: float
    late_s: float
    ticks: float
    commit_s: float = 0.0
    commits: float = 0.0


class Strain(NamedTuple):
    """Over one step, the worst of a group of processes. The times are means."""

    cores: float
    late_ms: float
    commit_ms: float = 0.0


def read_efforts(metrics: str, at_s: float) -> dict[str, Effort]:
    """From the text of /metrics, one for each worker."""
    workers: dict[str, dict[str, float]] = defaultdict(dict)
    for family in text_string_to_metric_families(metrics):
        for sample in family.samples:
            workers[sample.labels.get("worker", "")][sample.name] = sample.value
    return {
        worker: Effort(
            at_s,
            values.get("process_cpu_seconds_total", 0.0),
            values["crazy_eights_loop_lag_seconds_sum"],
            values["crazy_eights_loop_lag_seconds_count"],
            values["crazy_eights_commit_seconds_sum"],
            values["crazy_eights_commit_seconds_count"],
        )
        for worker, values in workers.items()
        if "crazy_eights_loop_lag_seconds_sum" in values
    }


def strain_between(before: Mapping[str, Effort], after: Mapping[str, Effort]) -> Strain | None:
    strains = []
    for name in before.keys() & after.keys():
        spent = Effort(*(new - old for old, new in zip(before[name], after[name], strict=True)))
        if spent.at_s > 0:
            late_ms = 1000 * spent.late_s / max(spent.ticks, 1)
            commit_ms = 1000 * spent.commit_s / max(spent.commits, 1)
            strains.append(Strain(spent.cpu_s / spent.at_s, late_ms, commit_ms))
    return Strain(*map(max, zip(*strains, strict=True))) if strains else None


@dataclass(frozen=True)
class Step:
    players: int
    moves: int
    p50_ms: int
    p99_ms: int
    failures: int
    nodes: int  # 0 if no /metrics could be read
    node: Strain | None
    generator: Strain | None

    def holds(self, target_ms: int) -> bool:
        return self.moves > 0 and self.p99_ms <= target_ms and not self.failures


def limit_of(step: Step) -> str:
    """Whichever has run out of CPU, or else whichever keeps a move waiting longest."""
    generator, node = step.generator or Strain(0, 0), step.node
    if generator.cores >= _SATURATED_CORES:
        return "the load generator"
    if node is None:
        if generator.late_ms * 4 >= step.p99_ms > 0:
            return "the load generator"
        return "the node or Redis (give --metrics-url to tell which)"
    if node.cores >= _SATURATED_CORES:
        return "the node"
    waits_ms = {
        "the load generator": generator.late_ms,
        "the node": node.late_ms,
        # The node's own lag is part of the wait that it measures for Redis.
        "Redis": node.commit_ms - node.late_ms,
    }
    return max(waits_ms, key=waits_ms.__getitem__)


def verdict(steps: list[Step], target_ms: int) -> list[str]:
    if not steps:
        return ["The run ended before its first step did. Give it a longer --run-time."]
    last, held = steps[-1], [step for step in steps if step.holds(target_ms)]
    within = f"with 99% of moves within {target_ms} ms"
    if held:
        best = held[-1]
        if best.nodes:
            each = f"{best.players // best.nodes:,}"
            in_all = f" ({best.players:,} in all)" if best.nodes > 1 else ""
            lines = [f"A node holds at least {each} players{in_all} {within}."]
        else:
            lines = [f"The site holds at least {best.players:,} players {within}."]
    else:
        lines = [f"Even {last.players:,} players were not served {within} and no failure."]
    if last.holds(target_ms):
        lines.append("No limit was met before the bound on users or time. Raise them to find it.")
    elif last.p99_ms > target_ms:
        reached = f"At {last.players:,} players the 99th percentile was {last.p99_ms} ms."
        lines.append(f"{reached} The limit was {limit_of(last)}.")
    else:
        failed = f"{last.failures} failures in {last.moves} moves"
        lines.append(
            f"At {last.players:,} players there were {failed}: see locust's list of errors."
        )
    return lines
