"""The processes under test, on loopback, and what the kernel and /metrics say about them."""

import io
import json
import subprocess
import tempfile
from collections import Counter
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress

import psutil
import redis
from prometheus_client.parser import text_string_to_metric_families

from crazy_eights.store.redis_program import find_redis_server
from tools.harness.patience import wait_until
from tools.harness.serving import Serving, fetch, free_port


class Rig:
    def __init__(self, redis_process, redis_url, nodes):
        self.redis, self.redis_url = [redis_process], redis_url
        self.servers = [node.process for node in nodes]
        self.urls = [node.url for node in nodes]
        self._nodes = nodes

    def metric(self, name):
        return sum(
            sample.value
            for url in self.urls
            for family in text_string_to_metric_families(fetch(f"{url}/metrics").text)
            for sample in family.samples
            if sample.name == name
        )

    def complaints(self):
        """A healthy node logs nothing after its address."""
        lines = [
            line
            for node in self._nodes
            for line in node.output.partition(node.url)[2].splitlines()[1:]
        ]
        return Counter(f"server logged: {_event_of(line)}" for line in lines)


@contextmanager
def running(nodes):
    """A new Redis and `nodes` servers on it."""
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(io.StringIO()))  # Serving prints its log at the end.
        process, url = stack.enter_context(_redis())
        flags = ("--redis", url, "--no-rate-limits", "--log-format", "json")
        rig = Rig(process, url, [stack.enter_context(Serving(*flags)) for _ in range(nodes)])
        # A new site starts a process to solve the daily, which is no cost of the seats to come.
        for node_url in rig.urls:
            fetch(f"{node_url}/api/daily/today").raise_for_status()
        yield rig


def cpu_s(processes):
    """User and system time, with that of their children, living or ended."""
    return _total(processes, lambda process: sum(process.cpu_times()[:4]))


def rss_kib(processes):
    return _total(processes, lambda process: process.memory_info().rss / 1024)


def _total(processes, read):
    total = 0
    for parent in processes:
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += read(process)
    return total


def _event_of(line):
    try:
        return json.loads(line)["event"]
    except ValueError:
        return line


@contextmanager
def _redis():
    """Over TCP and with these settings, because that is how the peers reach theirs."""
    port = free_port()
    command = [find_redis_server(), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    command += ["--appendonly", "yes", "--appendfsync", "everysec"]
    url = f"redis://127.0.0.1:{port}"
    with (
        tempfile.TemporaryDirectory(prefix="crazy-eights-bench-") as folder,
        psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, process_group=0) as process,
    ):
        try:
            wait_until(lambda: _answers(url))
            yield process, url
        finally:
            process.terminate()


def _answers(url):
    with suppress(redis.ConnectionError), redis.Redis.from_url(url) as client:
        return client.ping()
