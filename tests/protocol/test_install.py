"""The client as a bot's author installs it: from a git URL, without the server."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
USE = """
import importlib.metadata, importlib.util
from crazy_eights_protocol import *
Client("http://localhost:8888")
assert importlib.util.find_spec("crazy_eights") is None
print(*sorted(each.name for each in importlib.metadata.distributions()))
"""


def test_the_client_installs_alone(tmp_path):
    clone, venv = tmp_path / "clone", tmp_path / "venv"
    shutil.copytree(ROOT / "protocol", clone / "protocol")
    shutil.copy(ROOT / ".gitignore", clone)
    git = ["git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        subprocess.run([*git, *words], check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip = [sys.executable, "-m", "pip", "--python", venv, "install", "--no-compile"]
    url = f"git+{clone.as_uri()}#subdirectory=protocol"
    subprocess.run([*pip, "-c", ROOT / "constraints.txt", url], check=True)

    installed = subprocess.check_output([venv / "bin/python", "-c", USE], cwd=tmp_path, text=True)

    assert installed.split() == ["crazy-eights-protocol", "msgpack", "msgspec", "websockets"]


def test_the_two_packages_agree():
    server, client = (
        tomllib.loads((folder / "pyproject.toml").read_text())["project"]
        for folder in (ROOT, ROOT / "protocol")
    )
    assert set(client["dependencies"]) < set(server["dependencies"])
    for key in ("version", "requires-python"):
        assert client[key] == server[key]
