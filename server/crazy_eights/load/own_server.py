"""A server on loopback with no games in it, for a load test that was given none."""

import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from crazy_eights.load.processes import clean_environment, cpu_s, log_field, rss_kib, with_children

_POLL_S = 0.05


class StartFailed(Exception):
    """The message is the last thing that the server said."""


class OwnServer:
    def __init__(self, process: psutil.Popen, log: Path) -> None:
        self._process, self._log = process, log
        self.url = self._await_url()
        self._lines_at_start = len(self._lines())
        self._began, self._cpu_at_start = time.monotonic(), self._cpu_s()

    def usage(self) -> list[str]:
        elapsed_s, used_s = time.monotonic() - self._began, self._cpu_s()
        return [
            f"{name} used {(used_s[name] - self._cpu_at_start[name]) / elapsed_s:.2f} cores on "
            f"average and holds {rss_kib(group) / 1024:.0f} MiB."
            for name, group in self._groups().items()
        ]

    def complaints(self) -> Counter[str]:
        """A healthy server logs nothing after its address."""
        return Counter(
            log_field(line, "event") or line for line in self._lines()[self._lines_at_start :]
        )

    def _await_url(self) -> str:
        while self._process.poll() is None:
            for line in self._lines():
                if url := log_field(line, "url"):
                    return url.rstrip("/")
            time.sleep(_POLL_S)
        raise StartFailed("".join(self._lines()[-1:]).removeprefix("Error: "))

    def _lines(self) -> list[str]:
        return self._log.read_text(errors="replace").splitlines()

    def _groups(self) -> dict[str, list[psutil.Process]]:
        groups: dict[str, list[psutil.Process]] = {"The server": [], "Redis": []}
        with suppress(psutil.NoSuchProcess):
            for each in with_children([self._process]):
                groups["Redis" if each.name().endswith("-server") else "The server"].append(each)
        return groups

    def _cpu_s(self) -> dict[str, float]:
        return {name: cpu_s(group) for name, group in self._groups().items()}


@contextmanager
def own_server(nodes: int) -> Iterator[OwnServer]:
    with tempfile.TemporaryDirectory(prefix="crazy-eights-") as folder:
        command = [sys.executable, "-m", "crazy_eights", "serve", "--port=0", "--no-rate-limits"]
        command += [
            "--log-format=json",
            "--no-backups",
            f"--data-dir={folder}",
            f"--workers={nodes}",
        ]
        log = Path(folder, "server.log")
        with (
            log.open("w") as output,
            # In a group of its own, to outlive the Ctrl-C at which locust writes its report.
            psutil.Popen(
                command, env=clean_environment(), stdout=output, stderr=output, process_group=0
            ) as process,
        ):
            try:
                yield OwnServer(process, log)
            finally:
                with suppress(psutil.NoSuchProcess):
                    process.terminate()
