"""A server on loopback with no games in it, for a load test that was given none."""

import json
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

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
        elapsed_s, cpu_s = time.monotonic() - self._began, self._cpu_s()
        return [
            f"{name} used {(cpu_s[name] - self._cpu_at_start[name]) / elapsed_s:.2f} cores on "
            f"average and holds {sum(each.memory_info().rss for each in group) / 2**20:.0f} MiB."
            for name, group in self._groups().items()
        ]

    def complaints(self) -> Counter[str]:
        """A healthy server logs nothing after its address."""
        return Counter(
            _field(line, "event") or line for line in self._lines()[self._lines_at_start :]
        )

    def _await_url(self) -> str:
        while self._process.poll() is None:
            for line in self._lines():
                if url := _field(line, "url"):
                    return url.rstrip("/")
            time.sleep(_POLL_S)
        raise StartFailed("".join(self._lines()[-1:]).removeprefix("Error: "))

    def _lines(self) -> list[str]:
        return self._log.read_text(errors="replace").splitlines()

    def _groups(self) -> dict[str, list[psutil.Process]]:
        groups: dict[str, list[psutil.Process]] = {"The server": [], "Redis": []}
        with suppress(psutil.NoSuchProcess):
            for each in (self._process, *self._process.children(recursive=True)):
                groups["Redis" if each.name().endswith("-server") else "The server"].append(each)
        return groups

    def _cpu_s(self) -> dict[str, float]:
        return {name: _cpu_s_of(group) for name, group in self._groups().items()}


def _cpu_s_of(processes: Iterable[psutil.Process]) -> float:
    return float(sum(sum(process.cpu_times()[:4]) for process in processes))


def _field(line: str, name: str) -> str | None:
    with suppress(ValueError, KeyError, TypeError):
        return str(json.loads(line)[name])
    return None


@contextmanager
def own_server() -> Iterator[OwnServer]:
    # The operator's settings are left out: they could lead the crowd into the real games' Redis.
    env = {name: text for name, text in os.environ.items() if not name.startswith("CRAZY_EIGHTS_")}
    with tempfile.TemporaryDirectory(prefix="crazy-eights-") as folder:
        command = [sys.executable, "-m", "crazy_eights", "serve", "--port=0", "--no-rate-limits"]
        command += ["--log-format=json", f"--data-dir={folder}"]
        log = Path(folder, "server.log")
        with (
            log.open("w") as output,
            # In a group of its own, to outlive the Ctrl-C at which locust writes its report.
            psutil.Popen(
                command, env=env, stdout=output, stderr=output, process_group=0
            ) as process,
        ):
            try:
                yield OwnServer(process, log)
            finally:
                with suppress(psutil.NoSuchProcess):
                    process.terminate()
