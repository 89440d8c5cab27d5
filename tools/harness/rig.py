"""The processes under test, on loopback, and what their logs and /metrics say."""

import io
import subprocess
import tempfile
from collections import Counter
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress

import psutil
import redis
from prometheus_client.parser import text_string_to_metric_families

from crazy_eights.load.ports import free_port
from crazy_eights.load.processes import log_field, with_children
from crazy_eights.store.embedded.program import find_redis_server
from tools.harness.patience import wait_until
from tools.harness.serving import PROGRAM, Serving, fetch


class Rig:
    def __init__(self, redis_process, redis_url, nodes):
        self.redis_url = redis_url
        self.redis_pid, self.server_pids = redis_process.pid, [node.process.pid for node in nodes]
        self.urls = [node.url for node in nodes]
        self._redis_process, self._nodes = redis_process, nodes

    @property
    def servers(self):
        return with_children(node.process for node in self._nodes)

    @property
    def redis(self):
        return with_children([self._redis_process])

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
        return Counter(f"server logged: {log_field(line, 'event') or line}" for line in lines)


@contextmanager
def running(nodes, fsync="everysec", program=PROGRAM):
    """A new Redis and `nodes` servers on it."""
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(io.StringIO()))  # Serving prints its log at the end.
        process, url = stack.enter_context(_redis(fsync))
        flags = ("--redis", url, "--no-rate-limits", "--log-format", "json")
        servers = [stack.enter_context(Serving(*flags, program=program)) for _ in range(nodes)]
        rig = Rig(process, url, servers)
        # A new site starts a process to solve the daily, which is no cost of the seats to come.
        for node_url in rig.urls:
            fetch(f"{node_url}/api/daily/today").raise_for_status()
        yield rig


@contextmanager
def _redis(fsync):
    """Over TCP and with these settings, because that is how the peers reach theirs."""
    port = free_port()
    command = [find_redis_server(), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    command += ["--appendonly", "yes", "--appendfsync", fsync]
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
