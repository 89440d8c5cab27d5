"""Another commit's server on this Python, to be measured in turns with today's."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

_ROOT = Path(__file__).parents[2]
_STATIC = "server/crazy_eights/web/static"


@contextmanager
def installed(commit: str) -> Iterator[Path]:
    """Its `crazy-eights`, on today's versions of the libraries that both use."""
    with tempfile.TemporaryDirectory(prefix="crazy-eights-bench-") as name:
        folder = Path(name)

        def run(*command: str | Path, cwd: Path = folder) -> None:
            environment = os.environ | {"HATCH_BUILD_NO_HOOKS": "true"}
            if subprocess.run(command, cwd=cwd, env=environment).returncode:
                raise click.ClickException(f"{commit} could not be installed.")

        run("git", "archive", "--output", folder / "tree.tar", commit, cwd=_ROOT)
        run("tar", "-xf", "tree.tar")
        shutil.copytree(_ROOT / _STATIC, folder / _STATIC)  # No workload opens the page.
        run(sys.executable, "-m", "venv", ".venv")
        run(folder / ".venv/bin/pip", "install", "-q", "-c", _ROOT / "constraints.txt", "-e", ".")
        yield folder / ".venv/bin/crazy-eights"
