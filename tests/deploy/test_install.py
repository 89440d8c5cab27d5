"""The package as its users get it: built from the source, and run far from the checkout."""

import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.deploy.programs import ROOT
from tools.harness.serving import Serving, fetch, seated

SOURCES = ("client", "protocol", "server")
BUILT = shutil.ignore_patterns("node_modules", "static", "__pycache__")


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


@pytest.fixture
def program(tmp_path):
    source, venv = tmp_path / "source", tmp_path / "venv"
    for name in SOURCES:
        shutil.copytree(ROOT / name, source / name, ignore=BUILT)
    for file in filter(lambda path: path.is_file(), ROOT.iterdir()):
        shutil.copy(file, source)
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    shutil.rmtree(source)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        top = {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name}
    assert top == {"crazy_eights", "crazy_eights_protocol"}

    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip("--python", venv, "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    program = venv / "bin/crazy-eights"
    assert "arena" in subprocess.check_output([program], text=True)
    return program


@pytest.mark.timeout(600)
async def test_a_wheel_alone_serves_the_client_and_a_game(tmp_path, program):
    with Serving("--data-dir", "games", program=program, cwd=tmp_path) as server:
        script = re.search(r'src="(assets/[^"]+)"', fetch(f"{server.url}/").text)[1]
        assert fetch(f"{server.url}/{script}").status_code == 200
        ann = await seated(server.url)
        await ann.play_until(lambda: ann.game["legal"])
        assert await ann.ask("hint", step=ann.game["step"]) is None
        await ann.until(lambda: any(message["t"] == "hint" for message in ann.messages))
        await ann.play_to("round_over", "match_over")
        await ann.drop()
