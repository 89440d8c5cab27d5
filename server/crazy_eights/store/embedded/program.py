"""Which Redis program to run: one from PATH, or else a pinned build from conda-forge."""

import logging
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec

from crazy_eights.store.embedded import conda_forge

log = logging.getLogger(__name__)

PINNED_VERSION = "8.8.0"
OLDEST_SUPPORTED = (7, 0)


class RedisSetupError(Exception):
    """Redis cannot be run here. The message is for the person who started the server."""


class Build(msgspec.Struct, frozen=True):
    family: str
    release: tuple[int, int]

    def __str__(self) -> str:
        return f"{self.family} {self.release[0]}.{self.release[1]}"

    def reads(self, writer: "Build | None") -> bool:
        """File formats change with minor releases, and Redis and Valkey have parted ways."""
        return writer is None or (self.family == writer.family and self.release >= writer.release)


def parse_build(version_line: str) -> Build | None:
    found = re.search(r"\bv=(\d+)\.(\d+)", version_line)
    family = "Redis" if version_line.startswith("Redis") else "Valkey"
    return Build(family, (int(found[1]), int(found[2]))) if found else None


def redis_environment() -> dict[str, str]:
    """Redis 7.2 and later exit if the user's locale is not installed, as is common over ssh."""
    return {**os.environ, "LC_ALL": "C"}


def build_of(program: Path) -> Build | None:
    asked = subprocess.run([program, "--version"], capture_output=True, env=redis_environment())
    return parse_build(asked.stdout.decode(errors="replace"))


def find_redis_server(data_written_by: Build | None = None) -> Path:
    """A supported Redis that can read the data, installed first if there is none."""
    for program in map(Path, filter(None, map(shutil.which, ("redis-server", "valkey-server")))):
        build = build_of(program)
        if build and build.release >= OLDEST_SUPPORTED and build.reads(data_written_by):
            return program
    pinned = parse_build(f"Redis server v={PINNED_VERSION}")
    if not (pinned and pinned.reads(data_written_by)):
        raise RedisSetupError(
            f"The saved games were written by {data_written_by}, and nothing on PATH can read "
            f"them. Install {data_written_by} or later, or choose another --data-dir."
        )
    return install_pinned()


def install_pinned() -> Path:
    if not conda_forge.is_installed("redis-server", PINNED_VERSION):
        log.warning(
            "No suitable Redis on PATH: installing Redis %s from conda-forge into %s (once)",
            PINNED_VERSION,
            conda_forge.home("redis-server", PINNED_VERSION),
        )
    try:
        return conda_forge.install("redis-server", PINNED_VERSION) / "redis-server"
    except (conda_forge.InstallFailed, OSError) as error:
        command = "brew install redis" if sys.platform == "darwin" else "apt install redis-server"
        cause = " ".join(str(error).split())
        raise RedisSetupError(
            f"Could not install Redis ({cause}). Install it with `{command}`, name a running "
            "one with --redis URL, or use `docker compose up`."
        ) from error
