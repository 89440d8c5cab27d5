"""A backup each day while the server runs, and the week's worth that is kept."""

import fcntl
import logging
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

import click

from crazy_eights.store.backup.saving import NOTHING_TO_SAVE

KEPT = 7

_DAY_S = 86_400
_FIRST_LOOK_S = 10
_LOOK_EVERY_S = 3600
_POLL_S = 0.1

log = logging.getLogger(__name__)


def backup_folder(backup_dir: Path | None, redis: str | None, data_dir: Path) -> Path | None:
    """Somebody else's Redis is backed up only into a folder that the operator has named."""
    folder = backup_dir or (None if redis else data_dir / "backups")
    return folder and folder.expanduser()


def backups_in(folder: Path) -> list[Path]:
    """Oldest first. Files with other names are the operator's own."""
    return sorted(folder.glob("[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].backup"))


class DailyBackups:
    """Several servers may share the folder."""

    def __init__(self, folder: Path, redis_url: str, key_prefix: str) -> None:
        self._folder = folder
        # Not on the command line, where other users could read a password.
        self._site = {"CRAZY_EIGHTS_REDIS": redis_url}
        self._key_prefix = key_prefix
        self._stopping = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            self._lock_file().close()
        except OSError as error:
            raise click.ClickException(
                f"Cannot keep backups in {self._folder}: {error.strerror}. Choose a --backup-dir."
            ) from error
        thread = threading.Thread(target=self._run, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping.set()
            thread.join()

    def make_if_due(self, now_s: float) -> None:
        file = self._folder / f"{datetime.fromtimestamp(now_s, UTC):%Y-%m-%d}.backup"
        with self._lock_file() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return
            if not file.exists() and self._saved(file):
                # Today's is spared by name, in case the clock once ran ahead.
                for old in [each for each in backups_in(self._folder) if each != file][: 1 - KEPT]:
                    old.unlink()
            self._drop_leftovers(now_s)

    def _lock_file(self) -> IO[str]:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return (self._folder / ".lock").open("a")

    def _run(self) -> None:
        pause_s = _FIRST_LOOK_S
        while not self._stopping.wait(pause_s):
            pause_s = _LOOK_EVERY_S
            try:
                self.make_if_due(time.time())
            except OSError as error:
                log.error("The daily backup into %s failed: %s", self._folder, error.strerror)

    def _saved(self, file: Path) -> bool:
        """In a process of its own, which holds up no table."""
        command = [sys.executable, "-P", "-m", "crazy_eights", "backup", str(file.absolute())]
        with subprocess.Popen(
            [*command, f"--key-prefix={self._key_prefix}"],
            env=os.environ | self._site,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,  # out of the way of Ctrl-C
        ) as backup:
            os.setpriority(os.PRIO_PROCESS, backup.pid, 19)
            while backup.poll() is None:
                if self._stopping.wait(_POLL_S):
                    backup.kill()
                    return False
            complaint = backup.communicate()[1].strip()
        is_new_site = NOTHING_TO_SAVE in complaint and not backups_in(self._folder)
        if backup.returncode and not is_new_site:
            log.error("The daily backup failed. %s", complaint.removeprefix("Error: "))
        return backup.returncode == 0

    def _drop_leftovers(self, now_s: float) -> None:
        """They hold what players have deleted since, so they may not outlast the backups."""
        for draft in self._folder.glob(".backup-*"):
            if draft.stat().st_mtime < now_s - _DAY_S:
                shutil.rmtree(draft)
