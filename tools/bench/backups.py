"""How long `backup` and `restore` take, on copies of tables and people that really played."""

import asyncio
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import redis

from crazy_eights.load.processes import clean_environment
from tools.bench.storage import play_a_match
from tools.harness.rig import running
from tools.harness.serving import PROGRAM

RUNS = 3
COPIES = (200, 2000)  # of ten matches
_MATCHES = 10
_PREFIX = "copy:"


def measure(runs: int) -> list[dict[str, float]]:
    with running(1, "always") as rig, redis.Redis.from_url(rig.redis_url) as store:
        for _ in range(_MATCHES):
            asyncio.run(play_a_match(rig.urls[0]))
        keys = [*store.keys("c8:room:*"), *store.keys("c8:person:*"), *store.keys("c8:opened:*")]
        played = {key.removeprefix(b"c8:"): store.dump(key) for key in keys}
        results = []
        for copies in COPIES:
            for copy in range(copies):
                with store.pipeline(transaction=False) as batch:
                    for name, value in played.items():
                        renamed = name.replace(b":{", b":{%d" % copy).replace(b"d:", b"d:%d" % copy)
                        batch.restore(_PREFIX.encode() + renamed, 10**9, value, replace=True)
                    batch.execute()
            backup_s, restore_s = zip(*(_timed(rig.redis_url) for _ in range(runs)), strict=True)
            sizes = {"tables": copies * _MATCHES, "keys": copies * len(played)}
            results.append(sizes | {"backup_s": median(backup_s), "restore_s": median(restore_s)})
    return results


def markdown(results: list[dict[str, float]]) -> str:
    row = "| {tables:,} | {keys:,} | {backup_s:.1f} s | {restore_s:.1f} s | {ratio:.2f} |\n"
    rows = [row.format(**each, ratio=each["restore_s"] / each["backup_s"]) for each in results]
    head = (
        "\n## Backups\n\n| Tables | Keys | `backup` | `restore` | Ratio |\n|---|---|---|---|---|\n"
    )
    return head + "".join(rows) if rows else ""


def _timed(url: str) -> list[float]:
    times_s = []
    with tempfile.TemporaryDirectory() as folder:
        flags = [Path(folder, "games.backup"), "--redis", url, "--key-prefix", _PREFIX]
        for command in (["backup"], ["restore", "--overwrite"]):
            began = time.monotonic()
            subprocess.check_output([PROGRAM, *command, *flags], env=clean_environment())
            times_s.append(time.monotonic() - began)
    return times_s
