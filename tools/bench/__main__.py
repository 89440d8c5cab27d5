"""The benchmark's command line: runs the cases, and writes what they showed."""

import json
import os
import platform
import resource
import signal
from collections import Counter
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import click
import psutil

from crazy_eights.store.embedded.program import build_of, find_redis_server
from tools.bench import backups, commits, env_steps, quick_match, storage, tournament
from tools.bench.cases import CASES, OURS, QUICK_MATCH, SEATS, STORAGE, WAITS, RunFailed
from tools.bench.chart import latency_svg
from tools.bench.report import markdown
from tools.bench.runs import medians, run_ours, run_peer
from tools.bench.waits import case as waits

_SPARE_FILES = 256
# Each has its `RUNS`, a `measure(runs)`, and a `markdown` for what that gives.
_APART = {"backups": backups, "tournament": tournament, "environment": env_steps}
_NAMES = [STORAGE, QUICK_MATCH, WAITS, *_APART, *CASES]


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.argument("names", nargs=-1, type=click.Choice(_NAMES))
@click.option("--skip", multiple=True, type=click.Choice(_NAMES), help="A case to leave out.")
@click.option("--part", multiple=True, type=click.Choice(waits.PARTS), help="Of waits, only this.")
@click.option("--runs", type=click.IntRange(1, 25), help="Runs of which to take the median.")
@click.option("--rooms", type=click.IntRange(1, 5000), help="Rooms of four people.")
@click.option("--think-ms", type=click.IntRange(0, 10_000), help="The wait before each move.")
@click.option("--head-start", type=click.IntRange(0, 200), help="Most moves to rush at first.")
@click.option("--warmup", type=click.IntRange(0, 120), help="Seconds of play before measuring.")
@click.option("--seconds", type=click.IntRange(1, 3600), help="Seconds to measure for.")
@click.option(
    "--peers",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder whose `run` plays the workload on other servers.",
)
@click.option("--peer", multiple=True, help="A peer to run in place of each case's own.")
@click.option("--beside", metavar="COMMIT", help="A commit to run too, in closed and paced.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    help="Where to write bench.md and bench.json.",
)
@click.option(
    "--chart",
    type=click.Path(dir_okay=False, path_type=Path),
    default="docs/latency.svg",
    help="Where the sweep draws its chart.",
)
def bench(names, skip, part, runs, peers, peer, beside, out, chart, **changes):
    """Measure the named cases, or all of them. Each has its own defaults for the numbers."""
    if peer and not peers:
        raise click.UsageError("--peer needs --peers, the folder that runs it.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    changes = {name: value for name, value in changes.items() if value is not None}
    names = [name for name in dict.fromkeys(names or _NAMES) if name not in skip]
    if not names:
        raise click.UsageError("--skip leaves no case to run.")
    plan = [
        (name, load)
        for name in names
        if name in CASES
        for load in dict.fromkeys(replace(each, **changes) for each in CASES[name].workloads)
    ]
    _allow_sockets(max((load.rooms * SEATS + load.expert_rooms for _, load in plan), default=0))
    out.mkdir(parents=True, exist_ok=True)

    machine, results, failed = _machine(), [], Counter()
    stored = storage.measure(runs or storage.MATCHES) if STORAGE in names else {}
    apart = {
        name: case.measure(runs or case.RUNS) for name, case in _APART.items() if name in names
    }
    waited, matched = {}, {}
    if WAITS in names:
        _allow_sockets(waits.SOCKETS)
        waited = waits.measure(part)
    if QUICK_MATCH in names:
        people = changes.get("rooms", quick_match.ROOMS) * SEATS
        _allow_sockets(people)
        matched = quick_match.measure(people, changes.get("seconds", quick_match.SECONDS))

    def write():
        report = {"machine": machine, "storage": stored, QUICK_MATCH: matched, "results": results}
        report |= apart | {WAITS: waited}
        (out / "bench.json").write_text(json.dumps(report, indent=1) + "\n")
        text = markdown(machine, results, stored) + quick_match.markdown(matched)
        text += "".join(_APART[name].markdown(apart[name]) for name in apart)
        text += waits.markdown(waited)
        (out / "bench.md").write_text(text, encoding="utf-8")
        return text

    write()
    earlier = beside and click.get_current_context().with_resource(commits.installed(beside))
    for name, load in plan:
        servers = {OURS: run_ours}
        if earlier and name in ("closed", "paced"):
            servers[beside] = partial(run_ours, program=earlier)
        for each in peer or CASES[name].peers if peers else ():
            servers[each] = partial(run_peer, peers, each)
        results += _in_turn(name, load, servers, runs or CASES[name].runs, failed)
        write()  # as it goes, so that stopping early loses only one case
        if swept := [result for result in results if result["case"] == name == "sweep"]:
            chart.write_text(latency_svg(swept), encoding="utf-8")

    click.echo(write(), nl=False)
    ours = [result["median"] for result in results if result["server"] == OURS]
    failed[OURS] += len(matched.get("failures", ()))
    if failed[OURS] or any(figures["notices"] or figures["stalled_rooms"] for figures in ours):
        raise click.ClickException("There were errors, stalled rooms or failed runs.")


def _in_turn(name, load, servers, times, failed):
    """Interleaved, so that a change in the machine's mood falls on every server alike."""
    runs = {server: [] for server in servers}
    for number in range(1, times + 1):
        for server in servers:
            click.echo(f"{name}, {server}, run {number} of {times}", err=True)
            try:
                run = servers[server](load)
            except RunFailed as failure:
                click.echo(f"  failed: {failure}", err=True)
                failed[server] += 1
                continue
            runs[server].append(run)
            summary = (
                "  {cpu_us_per_move:,.0f} µs a move, {moves_per_s:,.0f}/s, p99 {p99_ms:.1f} ms"
            )
            click.echo(summary.format(**run), err=True)
    common = {"case": name, "workload": asdict(load)}
    return [
        common | {"server": server, "median": medians(made), "runs": made}
        for server, made in runs.items()
        if made
    ]


def _allow_sockets(sockets):
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, sockets + _SPARE_FILES), most))
    except ValueError:
        raise click.ClickException(
            f"{sockets:,} sockets need more open files than `ulimit -Hn` allows ({most:,}). "
            "Raise that, or lower --rooms."
        ) from None


def _machine():
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "memory": f"{psutil.virtual_memory().total / 2**30:.0f} GiB",
        "Python": platform.python_version(),
        "store": str(build_of(find_redis_server())),
    }


if __name__ == "__main__":
    bench(prog_name="python -m tools.bench")
