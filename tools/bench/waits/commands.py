"""Every command of `crazy-eights`: until it ends, or if it would not, until it is ready."""

import asyncio
import io
import subprocess
import time
from contextlib import redirect_stdout

from crazy_eights.load.processes import clean_environment
from tools.bench.cases import RunFailed
from tools.bench.waits.stage import SECRET, Lap, Stage
from tools.harness.serving import PROGRAM, Serving

SCRIPT = [
    *["--version", "--help"] * 3,
    "arena easy medium --rounds {rounds}",
    "tournament bots easy --rounds {rounds}",
    "replay {url}/r/{played}/replay/1",
    "bot {url}/r/{live} --strategy easy",
    "load --host {url} --users 4 --run-time 10s",
    "doctor --redis {redis}",
    "backup games.backup --redis {redis}",
    "restore games.backup --data-dir restored",
    "serve --data-dir restored",
    *(f"admin {view}" for view in ("status", "table {live}", "reports", "bans", "log")),
    *(f"admin {action} {2:032x}" for action in ("rename", "unban", "ban", "delete --yes")),
    f"admin dismiss {1:012x}",
    "admin notice",
    "admin close {unused}",
]
_READY = {"bot": " at http", "load": "All users spawned"}
_ROUNDS = 100
_BOT = """from crazy_eights.bots.built_in import BUILT_IN
strategy = BUILT_IN["medium"]
"""


async def time_commands(stage: Stage) -> None:
    (stage.folder / "bots").mkdir()
    (stage.folder / "bots/mine.py").write_text(_BOT)
    known = stage.known | {"url": stage.url, "redis": stage.redis_url}
    known |= {"rounds": _ROUNDS * stage.scale, "unused": await stage.open_room(known["new"])}
    for line in SCRIPT:
        wait_s = await asyncio.to_thread(_run, stage, [w.format(**known) for w in line.split()])
        stage.laps[name_of(line)].append(Lap(wait_s * 1000))


def name_of(line: str) -> str:
    return " ".join(line.split()[: 1 + line.startswith("admin")])


def _run(stage: Stage, words: list[str]) -> float:
    began = time.perf_counter()
    if words[0] == "serve":
        with redirect_stdout(io.StringIO()), Serving(*words[1:], cwd=stage.folder):
            return time.perf_counter() - began
    admin = {"CRAZY_EIGHTS_PUBLIC_URL": stage.url, "CRAZY_EIGHTS_ADMIN_SECRET": SECRET}
    with subprocess.Popen(
        [PROGRAM, *words],
        cwd=stage.folder,
        env=clean_environment(**admin),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        for said in process.stdout:
            if words[0] in _READY and _READY[words[0]] in said:
                wait_s = time.perf_counter() - began
                process.terminate()
                process.communicate()
                return wait_s
    if process.returncode or words[0] in _READY:
        raise RunFailed(f"{' '.join(words)}: {said}")
    return time.perf_counter() - began
