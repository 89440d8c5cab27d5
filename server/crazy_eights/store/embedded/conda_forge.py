"""Programs from conda-forge, installed once into the user's cache."""

import asyncio
import fcntl
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from platformdirs import user_cache_path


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
            # On a thread of its own, since the caller's may be running an event loop.
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, _download(f"{package}=={version}", prefix)).result()
            (prefix / ".complete").touch()
    return prefix / "bin"


async def _download(spec: str, prefix: Path) -> None:
    import rattler  # a large library that most starts never need

    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [spec], virtual_packages=machine)
    await rattler.install(records, prefix, show_progress=False)
