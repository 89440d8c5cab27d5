# mypy: allow-untyped-calls
"""A second locustfile, for --find-capacity: it raises the crowd in steps until moves are slow."""

import math
import time
import urllib.request
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from locust import LoadTestShape, events
from locust.env import Environment
from locust.runners import WorkerRunner
from locust.stats import calculate_response_time_percentile

from crazy_eights.load import generators
from crazy_eights.load.report import write_report
from crazy_eights.load.steps import Effort, Step, read_efforts, strain_between, verdict
from crazy_eights.load.visit import MOVE
from crazy_eights_protocol.links import read_link

_FIRST_PLAYERS = 50
_GROWTH = 1.5
_LEAST_STEPS = 3
_SCRAPE_TIMEOUT_S = 3

_steps: list[Step] = []


class _Totals(NamedTuple):
    move_times: Counter[int]
    failures: int
    nodes: dict[str, Effort]
    generators: dict[str, Effort]


class Capacity(LoadTestShape):
    """--users and --run-time are its bounds."""

    use_common_options = True
    _plan: Iterator[tuple[int, float]] | None = None

    def tick(self) -> tuple[int, float] | None:
        assert self.runner
        environment, options = self.runner.environment, self.runner.environment.parsed_options
        assert options
        self._plan = self._plan or self._search(environment, options)
        return next(self._plan, None) if self.get_run_time() < options.run_time else None

    def _search(self, environment: Environment, options: Namespace) -> Iterator[tuple[int, float]]:
        """Yields the crowd that is wanted, about once a second."""
        players = min(_FIRST_PLAYERS, math.ceil(options.num_users / _GROWTH ** (_LEAST_STEPS - 1)))
        while True:
            crowd = players, options.spawn_rate
            while self.get_current_user_count() < players:
                yield crowd
            # Newcomers all open tables at once, which is no part of steady play.
            yield from self._hold(crowd, options.step_seconds / 4)
            before = _totals(environment, options)
            yield from self._hold(crowd, options.step_seconds)
            _steps.append(step := _step(players, before, _totals(environment, options)))
            print(
                f"{players:,} players: p99 {step.p99_ms} ms over {step.moves:,} moves", flush=True
            )
            if players >= options.num_users or not step.holds(options.p99_ms):
                return
            players = min(math.ceil(players * _GROWTH), options.num_users)

    def _hold(self, crowd: tuple[int, float], seconds: float) -> Iterator[tuple[int, float]]:
        until = self.get_run_time() + seconds
        while self.get_run_time() < until:
            yield crowd


def _totals(environment: Environment, options: Namespace) -> _Totals:
    moves = environment.stats.entries.get((MOVE, "WS"))
    move_times = Counter(moves.response_times if moves else {})
    failures, own = environment.stats.total.num_failures, dict(generators.efforts)
    nodes: dict[str, Effort] = {}
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for url in options.metrics_urls.split() or [f"{read_link(options.host).server}/metrics"]:
        # A proxy rightly hides /metrics, and the report then says what it cannot tell.
        with suppress(OSError, ValueError), direct.open(url, timeout=_SCRAPE_TIMEOUT_S) as answer:
            found = read_efforts(answer.read().decode(), time.monotonic())
            nodes |= {f"{url} {worker}": effort for worker, effort in found.items()}
    return _Totals(move_times, failures, nodes, own)


def _step(players: int, before: _Totals, after: _Totals) -> Step:
    times = after.move_times - before.move_times
    return Step(
        players=players,
        moves=times.total(),
        p50_ms=calculate_response_time_percentile(times, times.total(), 0.5),
        p99_ms=calculate_response_time_percentile(times, times.total(), 0.99),
        failures=after.failures - before.failures,
        nodes=len(after.nodes),
        node=strain_between(before.nodes, after.nodes),
        generator=strain_between(before.generators, after.generators),
    )


def _add_options(parser: ArgumentParser) -> None:
    """`crazy-eights load` has checked these, and gives them all."""
    parser.set_defaults(num_users=5000, spawn_rate=50, run_time="10m")
    parser.add_argument("--p99-ms", type=int)
    parser.add_argument("--step-seconds", type=int)
    parser.add_argument("--metrics-urls", default="")
    parser.add_argument("--capacity-report")


def _report(environment: Environment, **_: object) -> None:
    options = environment.parsed_options
    if options and not isinstance(environment.runner, WorkerRunner):
        write_report(options.capacity_report, _steps, options.p99_ms, options.think_ms)
        print(*verdict(_steps, options.p99_ms), sep="\n")
        # The last step is meant to go wrong, so its failures are a finding and no fault.
        measured = any(step.moves for step in _steps)
        environment.process_exit_code = 0 if measured else 1


events.init_command_line_parser.add_listener(_add_options)
events.quitting.add_listener(_report)
