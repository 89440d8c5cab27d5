"""One run of a workload on our server or on a peer, and the medians of several."""

import json
import os
import subprocess
from collections import Counter
from statistics import median

import click
import uvloop

from crazy_eights.store.embedded.program import find_redis_server
from tools.bench import churn, steady
from tools.bench.cases import RunFailed
from tools.harness.http_client import http_client
from tools.harness.rig import running
from tools.harness.serving import PROGRAM


def run_ours(load, program=PROGRAM):
    measure = churn.measure if load.room_life_s else steady.measure

    async def drive(rig):
        async with http_client(timeout_s=None) as http:
            return await measure(rig, http, load)

    with running(load.nodes, load.fsync, program) as rig:
        pids = " ".join(map(str, rig.server_pids))
        click.echo(f"  server pid {pids}, Redis pid {rig.redis_pid}", err=True)
        try:
            return _with_total_cpu(uvloop.run(drive(rig)))
        except* RunFailed as failed:
            reason = f"{failed.exceptions[0]} {dict(rig.complaints()) or ''}"
        raise RunFailed(reason)


def run_peer(folder, peer, load):
    """The folder's `run` plays the same workload, and prints its figures as a last line of JSON."""
    command = [folder.absolute() / "run", peer, f"--rooms={load.rooms}"]
    command += [f"--think-ms={load.think_ms}", f"--warmup={load.warmup}"]
    command += [f"--seconds={load.seconds}"]
    environment = os.environ | {"REDIS_SERVER": str(find_redis_server())}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        raise RunFailed(f"It ended with status {done.returncode}.")
    return _with_total_cpu(json.loads(done.stdout.splitlines()[-1]))


def medians(runs):
    """Faults are added up instead, so that one bad run cannot hide behind two good ones."""
    numbers = [name for name, value in runs[0].items() if isinstance(value, int | float)]
    return {name: median(run[name] for run in runs) for name in numbers} | {
        "stalled_rooms": sum(run["stalled_rooms"] for run in runs),
        "notices": dict(sum((Counter(run["notices"]) for run in runs), Counter())),
    }


def _with_total_cpu(run):
    redis_us = run["redis_cpu_us_per_move"] or 0
    return run | {"cpu_us_per_move": run["server_cpu_us_per_move"] + redis_us}
