"""`crazy-eights load`: locust's crowd, against a server of its own unless it is given one.

locust runs as a child process, since importing it patches the standard library for gevent.
"""

import json
import signal
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPException
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import click

from crazy_eights.load.ports import free_port

_EXTRA = ("locust", "pygal")
_WEB_FLAGS = {"--web-host", "--web-port", "-P", "--autostart", "--class-picker"}


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("-H", "--host", metavar="URL", help="A server of yours, in place of a new one.")
@click.option("--web", is_flag=True, help="Steer the run from locust's page, on port 8089.")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The report to write.  [default: load.html, or capacity.html]",
)
@click.option(
    "--find-capacity",
    is_flag=True,
    help="Raise the crowd in steps until --p99-ms is passed, within --users (5000) and "
    "--run-time (10m).",
)
@click.option(
    "--p99-ms",
    type=click.IntRange(1),
    default=100,
    show_default=True,
    help="With --find-capacity: the time within which 99% of moves must be made.",
)
@click.option(
    "--step-seconds",
    type=click.IntRange(1),
    default=20,
    show_default=True,
    help="With --find-capacity: how long each step is measured.",
)
@click.option(
    "--metrics-url",
    metavar="URL",
    multiple=True,
    help="With --find-capacity: each node's /metrics, if --host is a proxy.",
)
@click.option("--cup", is_flag=True, help="Have the crowd (500) play two rounds of one cup.")
@click.option(
    "--nodes",
    type=click.IntRange(1, 16),
    default=1,
    show_default=True,
    help="Without --host: how many nodes the new server has.",
)
@click.option("--locust-help", is_flag=True, help="List locust's options, and the crowd's.")
@click.argument("locust_options", nargs=-1, type=click.UNPROCESSED)
def load(
    host: str | None,
    web: bool,
    html: Path | None,
    find_capacity: bool,
    p99_ms: int,
    step_seconds: int,
    metrics_url: tuple[str, ...],
    cup: bool,
    nodes: int,
    locust_help: bool,
    locust_options: tuple[str, ...],
) -> None:
    """Load-test a server with a crowd of players.

    By default, 200 players for 60 s on a new server. Other options go to locust, such as --users,
    --run-time, --processes, --master and --worker.
    """
    if not all(map(find_spec, _EXTRA)):
        raise click.ClickException(
            "Load testing needs the [load] extra: pip install 'crazy-eights[load]', "
            "or pip install '.[load]' in a clone."
        )
    given = {option.partition("=")[0] for option in locust_options}
    if locust_help or "--worker" in given:
        flags = ["--help"] if locust_help else []
        raise SystemExit(_locust(["locustfile"], [*flags, *locust_options]))

    if cup and (find_capacity or given & {"--processes", "--master"}):
        raise click.UsageError("--cup runs in one process, and with no search for capacity.")

    report = _writable(html or Path("capacity.html" if find_capacity else "load.html"))
    locustfiles, flags = ["cup" if cup else "locustfile"], [f"--html={report}"]
    if find_capacity:
        locustfiles.append("capacity")
        flags = [f"--capacity-report={report}", f"--metrics-urls={' '.join(metrics_url)}"]
        flags += [f"--p99-ms={p99_ms}", f"--step-seconds={step_seconds}"]
    if web or given & _WEB_FLAGS:
        flags += ["--web-host=127.0.0.1"]
    else:
        flags += ["--headless", "--only-summary"]
    if not any(option.startswith("--master") for option in given):
        flags += _private_master()
    flags += locust_options  # Last, so that they win.

    if host:
        _refuse_a_real_site(host)
        status = _locust(locustfiles, [f"--host={host}", *flags])
    else:
        status = _on_a_new_server(locustfiles, flags, nodes)
    if report.exists():
        click.echo(f"The report is in {click.format_filename(report)}")
    raise SystemExit(status)


def _refuse_a_real_site(host: str) -> None:
    """The crowd would stay in its standings and ratings. Other trouble is locust's to report."""
    with (
        suppress(OSError, HTTPException, ValueError),
        build_opener(ProxyHandler({})).open(
            f"{host.rstrip('/')}/api/arrival", timeout=10
        ) as answer,
    ):
        if json.load(answer).get("rate_limits"):
            raise click.ClickException(
                f"{host} is not set up for a load test, whose players would stay in its standings. "
                "Start a server with --no-rate-limits, and a --key-prefix or a Redis of its own."
            )


def _writable(report: Path) -> Path:
    """Found out now, and not at the end of a long run."""
    try:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.touch()
        if not report.stat().st_size:
            report.unlink()
    except OSError as error:
        raise click.ClickException(f"Cannot write {report}: {error.strerror}.") from error
    return report


def _private_master() -> list[str]:
    """For --processes, whose workers would otherwise be awaited on every network interface."""
    port = free_port()
    return ["--master-bind-host=127.0.0.1", f"--master-bind-port={port}", f"--master-port={port}"]


def _on_a_new_server(locustfiles: list[str], flags: list[str], nodes: int) -> int:
    from crazy_eights.load.own_server import StartFailed, own_server  # needs the extra

    try:
        with own_server(nodes) as server:
            status = _locust(locustfiles, [f"--host={server.url}", *flags])
            click.echo("\n".join(server.usage()))
            complaints = server.complaints()
    except StartFailed as error:
        raise click.ClickException(f"The server would not start: {error}") from error
    for text, times in complaints.items():
        click.echo(f"The server logged: {text} ({times} times)")
    return status or int(bool(complaints) and "capacity" not in locustfiles)


def _locust(locustfiles: list[str], flags: list[str]) -> int:
    paths = ",".join(str(files("crazy_eights.load") / f"{name}.py") for name in locustfiles)
    with subprocess.Popen([sys.executable, "-m", "locust", "-f", paths, *flags]) as locust:
        signal.signal(signal.SIGINT, lambda *_: None)  # locust gets Ctrl-C too, and then reports.
        signal.signal(signal.SIGTERM, lambda *_: locust.terminate())
    return locust.returncode
