"""Programs from conda-forge, installed once into the user's cache."""

import asyncio
import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path


class InstallFailed(Exception):
    pass


def home(package: str, version: str) -> Path:
    return user_cache_path("crazy-eights") / f"{package}-{version}"


def is_installed(package: str, version: str) -> bool:
    return (home(package, version) / ".complete").exists()


def install(package: str, version: str) -> Path:
    """The package's `bin` directory. Several processes may ask at once."""
    prefix = home(package, version)
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with (prefix.parent / f"{prefix.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_installed(package, version):
            shutil.rmtree(prefix, ignore_errors=True)  # what an interrupted install left
            # In a process of its own: rattler's threads can crash a Python that is exiting.
            command = [sys.executable, "-P", "-m", __name__, f"{package}=={version}", str(prefix)]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
            if done.returncode:
                raise InstallFailed(done.stdout or done.stderr)
            (prefix / ".complete").touch()
    return prefix / "bin"


async def _download(spec: str, prefix: Path) -> None:
    import rattler  # a large library that most starts never need

    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [spec], virtual_packages=machine)
    await rattler.install(records, prefix, show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(_download(sys.argv[1], Path(sys.argv[2])))
    except Exception as error:  # rattler's errors share no narrower base class
        print(error, flush=True)
        os._exit(1)
    os._exit(0)
