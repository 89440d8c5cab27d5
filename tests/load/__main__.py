"""`make load`: runs locust, against a server of its own unless it is given a --host."""

import argparse
import signal
import subprocess
import sys
from pathlib import Path
from time import monotonic

from tools.harness.rig import cpu_s, rss_kib, running
from tools.harness.serving import free_port

LOCUSTFILE = Path(__file__).with_name("locustfile.py")


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.load",
        allow_abbrev=False,
        epilog=f"Other options go to locust. To list them: locust -f {LOCUSTFILE} --help",
    )
    parser.add_argument("-H", "--host", help="a running server of yours, in place of a new one")
    parser.add_argument("--web", action="store_true", help="steer from locust's page")
    parser.add_argument("--html", default="build/load.html", type=Path, help="the report to write")
    options, for_locust = parser.parse_known_args()

    options.html.parent.mkdir(parents=True, exist_ok=True)
    flags = ["--html", options.html]
    flags += ["--web-host", "127.0.0.1"] if options.web else ["--headless", "--only-summary"]
    # For --processes, whose workers would otherwise be awaited on every network interface.
    port = str(free_port())
    flags += ["--master-bind-host", "127.0.0.1", "--master-bind-port", port, "--master-port", port]
    flags += for_locust
    return _locust(options.host, flags) if options.host else _on_a_new_server(flags)


def _on_a_new_server(flags):
    with running(nodes=1) as rig:
        began, server_s, redis_s = monotonic(), cpu_s(rig.servers), cpu_s(rig.redis)
        status = _locust(rig.urls[0], flags)
        elapsed = monotonic() - began
        lines = [
            f"{name} used {(cpu_s(processes) - before_s) / elapsed:.2f} cores on average "
            f"and holds {rss_kib(processes) / 1024:.0f} MiB."
            for name, processes, before_s in (
                ("The server", rig.servers, server_s),
                ("Redis", rig.redis, redis_s),
            )
        ]
        complaints = rig.complaints()
    print(*lines, *(f"{text} ({times} times)" for text, times in complaints.items()), sep="\n")
    return status or int(bool(complaints))


def _locust(host, flags):
    command = [sys.executable, "-m", "locust", "-f", LOCUSTFILE, "--host", host, *flags]
    with subprocess.Popen(command) as locust:
        # The server has to outlive locust, which gets Ctrl-C too and then writes its report.
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGTERM, lambda *_: locust.terminate())
    return locust.returncode


if __name__ == "__main__":
    sys.exit(main())
