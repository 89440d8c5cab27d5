"""How hard locust's own processes are working. One that runs late adds that to what it times."""

import time
from typing import Any

import gevent
from locust.env import Environment
from locust.runners import MasterRunner, WorkerRunner

from crazy_eights.load.steps import Effort

_TICK_S = 0.05

# The running totals of each process that has users, as the process that judges the run knows them.
efforts: dict[str, Effort] = {}


def watch(environment: Environment, **_: object) -> None:
    if isinstance(environment.runner, MasterRunner):
        environment.events.worker_report.add_listener(_hear)
        return
    gevent.spawn(_measure)
    if isinstance(environment.runner, WorkerRunner):
        environment.events.report_to_master.add_listener(_tell)


def _measure() -> None:
    late_s, ticks = 0.0, 0
    while True:
        efforts["own"] = Effort(time.monotonic(), time.process_time(), late_s, ticks)
        due = time.monotonic() + _TICK_S
        gevent.sleep(_TICK_S)
        late_s, ticks = late_s + max(0, time.monotonic() - due), ticks + 1


def _tell(client_id: str, data: dict[str, Any]) -> None:
    if "own" in efforts:
        data["effort"] = list(efforts["own"])


def _hear(client_id: str, data: dict[str, Any]) -> None:
    if "effort" in data:
        efforts[client_id] = Effort(*data["effort"])
