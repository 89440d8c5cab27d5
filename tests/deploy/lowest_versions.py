"""A smoke test at the lowest version of each dependency that pyproject.toml allows.

`make versions` runs it. `make test` does not, since constraints.txt is what that installs.
"""

import subprocess
import sys

import pytest

from crazy_eights.load.processes import clean_environment
from tests.deploy.programs import ROOT
from tools.harness.player import Player
from tools.harness.serving import Serving, fetch, seated


@pytest.fixture
def program(tmp_path):
    venv, uv = tmp_path / "venv", [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    install = ["pip", "install", "--python", venv, "--resolution=lowest-direct"]
    install += ["-r", "pyproject.toml", "--extra=load", "-e", "."]
    built_already = clean_environment(HATCH_BUILD_NO_HOOKS="true")
    subprocess.run([*uv, *install], cwd=ROOT, env=built_already, check=True)
    return venv / "bin/crazy-eights"


@pytest.mark.timeout(600)
async def test_the_lowest_versions_serve_back_up_restore_and_take_load(tmp_path, program):
    def run(*words):
        subprocess.run([program, *words], cwd=tmp_path, env=clean_environment(), check=True)

    with Serving("--data-dir", "old", program=program, cwd=tmp_path) as server:
        for path in ("/", "/metrics", "/api/daily/today", "/api/rooms/K7M2QX/qr.svg"):
            assert fetch(server.url + path).status_code == 200, path
        run("doctor", "--data-dir=old", server.url)
        ann = await seated(server.url)
        await ann.play_until(lambda: ann.game["legal"])
        run("backup", "--data-dir=old", "games.backup")
        await ann.drop()
    run("restore", "--data-dir=new", "games.backup")
    with Serving("--data-dir=new", "--no-rate-limits", program=program, cwd=tmp_path) as server:
        again = await (await Player.connect(server.url, ann.code, ann.token)).hello()
        await again.play_to("round_over", "match_over")
        await again.drop()
        search = ("--find-capacity", "--users=1", "--step-seconds=3", "--think-ms=50")
        run("load", "Solo", f"--host={server.url}", *search)
        assert "Traceback" not in server.output
