"""Locust's Strangers on two nodes: how long they wait for a deal, and whether anything fails."""

import json
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from statistics import quantiles

from crazy_eights import load
from tools.harness import rig

ROOMS = 250
SECONDS = 120
_NODES = 2
_ARRIVALS_PER_S = 40
_LOCUSTFILE = Path(load.__file__).with_name("locustfile.py")


def measure(people, seconds):
    """A locust of its own sends half of the people to each node."""
    with rig.running(_NODES) as running, tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "locust", "-f", _LOCUSTFILE, "Stranger", "--headless"]
        command += [f"--users={people // _NODES}", f"--spawn-rate={_ARRIVALS_PER_S / _NODES}"]
        command += [f"--run-time={seconds}s", "--only-summary", "--loglevel=ERROR"]
        crowds = [
            subprocess.Popen(
                [*command, f"--host={url}", f"--json-file={folder}/{at}"], stdout=sys.stderr
            )
            for at, url in enumerate(running.urls)
        ]
        try:
            failures = [f"locust exited with {code}" for each in crowds if (code := each.wait())]
        finally:
            for each in crowds:
                each.terminate()
        times = defaultdict(Counter)
        for path in Path(folder).glob("*.json"):
            for row in json.loads(path.read_text()):
                times[row["name"]].update({float(ms): n for ms, n in row["response_times"].items()})
                if row["num_failures"]:
                    failures.append(f"{row['name']} failed {row['num_failures']} times")
        failures += running.complaints()
    return {
        "people": people,
        "seconds": seconds,
        "failures": failures,
        "times": {name: _figures(took) for name, took in times.items() if took.total() > 1},
    }


def _figures(took):
    cuts = quantiles(took.elements(), n=100, method="inclusive")
    return {"count": took.total(), "p50_ms": cuts[49], "p99_ms": cuts[98], "most_ms": max(took)}


def markdown(result):
    if not result:
        return ""
    failures = "; ".join(result["failures"]) or "none"
    lines = [
        "\n## Quick match\n",
        f"{result['people']:,} people on two nodes for {result['seconds']} s.",
        f"Failures: {failures}.",
        "\n| | count | p50 ms | p99 ms | most ms |\n|---|---|---|---|---|",
        *(
            "| {} | {count:,} | {p50_ms:,.0f} | {p99_ms:,.0f} | {most_ms:,.0f} |".format(
                name, **row
            )
            for name, row in sorted(result["times"].items())
        ),
    ]
    return "\n".join(lines) + "\n"
