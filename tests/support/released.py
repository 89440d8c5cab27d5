"""A release, taken from the repository's history, as a program."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

_PROGRAM = """#!{python}
import sys
sys.path[:0] = {paths}
from crazy_eights.cli.main import main
if __name__ == "__main__":
    main()
"""


def released_program(folder, commit="0ccec18"):
    archive = subprocess.run(
        ["git", "archive", commit, "server", "protocol"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
    )
    if archive.returncode:
        pytest.skip(f"this copy of the repository lacks commit {commit}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    static = folder / "server/crazy_eights/web/static"
    static.mkdir()
    (static / "index.html").write_text("<!doctype html>")
    program, paths = folder / "crazy-eights", [str(folder / "server"), str(folder / "protocol")]
    program.write_text(_PROGRAM.format(python=sys.executable, paths=paths))
    program.chmod(0o755)
    return program
