"""What a node counts, for Prometheus."""

import time
from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from crazy_eights.store.redis.health import Fault, Health

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 3)


class Tally(Collector):
    """A counter for the path of a move, where Counter's lock would be felt."""

    def __init__(self, name: str, meaning: str) -> None:
        self.count = 0
        self._name, self._meaning, self._created = name, meaning, time.time()

    def collect(self) -> list[CounterMetricFamily]:
        return [CounterMetricFamily(self._name, self._meaning, self.count, created=self._created)]


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(name, meaning, labels, "crazy_eights", registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(name, meaning, labels, "crazy_eights", registry=registry)

        def seconds(name: str, meaning: str) -> Histogram:
            return Histogram(name, meaning, (), "crazy_eights", registry=registry, buckets=_SECONDS)

        self.sockets = gauge("sockets", "Open WebSockets")
        self.rooms = gauge("rooms", "Rooms with a socket on this node")
        self.moves = Tally("crazy_eights_moves", "Moves that this node committed")
        registry.register(self.moves)
        self.conflicts = counter("conflicts", "Commits that another node got ahead of")
        self.bot_fallbacks = counter("bot_fallbacks", "Searches that were skipped or given up")
        self.refusals = counter("refusals", "Refusals, by error or close code", "code")
        self.commit_seconds = seconds("commit_seconds", "Time to store a batch of commits")
        self.loop_lag_seconds = seconds("loop_lag_seconds", "How late the event loop runs a timer")
        self._redis_bytes = gauge("redis_memory_bytes", "Memory that the fullest primary uses")
        self._redis_share = gauge("redis_memory_ratio", "That memory, as a share of its limit")
        self._unreplicated = gauge("redis_unreplicated", "1 while a primary has no replica left")
        self._redis_fault = gauge("redis_fault", "1 while Redis has this fault", "cause")

    def watch_redis(self, health: Health) -> None:
        self._redis_bytes.set_function(lambda: health.memory.used_bytes)
        self._redis_share.set_function(lambda: health.memory.share)
        self._unreplicated.set_function(lambda: health.unreplicated)
        for fault in Fault:
            has_it = partial(lambda fault: health.fault is fault, fault)
            self._redis_fault.labels(fault.cause).set_function(has_it)
