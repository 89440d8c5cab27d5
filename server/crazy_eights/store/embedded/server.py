"""A real Redis as a supervised child, for a server that was given none.

Two locks guard the data directory. The server holds one, so a second server is refused. Redis
inherits the other, so it is held for exactly as long as some Redis may be writing the files.
"""

import fcntl
import logging
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import msgspec
import redis

from crazy_eights.store.embedded.program import (
    Build,
    RedisSetupError,
    build_of,
    find_redis_server,
    redis_environment,
)
from crazy_eights.store.embedded.settings import SOCKET, RedisSettings
from crazy_eights.store.embedded.torn_tail import cut_torn_tail, drop_old_copies, looks_torn

log = logging.getLogger(__name__)

MAX_SOCKET_PATH_BYTES = 100  # the kernel allows 104 on macOS and 108 on Linux
POLL_S = 0.02
RESTART_PAUSE_S = 0.5
TIDY_EVERY_S = 3600
# Redis syncs its append-only file first, so a kill after this loses only the snapshot.
STOP_WITHIN_S = 10
# A shell script that stops Redis when its stdin closes, as it does even if we get kill -9.
TETHER = 'read _; kill "$0"'
_DEFAULTS = RedisSettings()


class DirectoryInUse(RedisSetupError):
    pass


@contextmanager
def embedded_redis(data_dir: Path, settings: RedisSettings = _DEFAULTS) -> Iterator[str]:
    """Runs Redis on the games saved under `data_dir`, and yields its URL once it answers."""
    directory = data_dir.resolve() / "redis"
    with ExitStack() as stack:
        try:
            directory.mkdir(mode=0o700, parents=True, exist_ok=True)
            _refuse_to_take_over(directory)
            if not _acquire(stack.enter_context((directory / "server.lock").open("a")), wait_s=1):
                raise DirectoryInUse(
                    f"Another server is using {data_dir}. Stop it, or choose another --data-dir."
                )
            url = stack.enter_context(_socket_url(directory))
            record = directory / "written-by.json"
            program = find_redis_server(_read_writer(record))
            supervisor = _Supervisor(program, directory, url, settings)
            stack.callback(supervisor.stop)
            supervisor.start()
            _record_writer(record, program)
        except OSError as error:
            raise RedisSetupError(f"Cannot keep games in {data_dir}: {error.strerror}.") from error
        yield url


@contextmanager
def shared_redis(data_dir: Path, settings: RedisSettings) -> Iterator[str]:
    """The Redis of the server that is using `data_dir`, or else one that is started for now."""
    with ExitStack() as stack:
        try:
            url = stack.enter_context(embedded_redis(data_dir, settings))
        except DirectoryInUse:
            url = stack.enter_context(_socket_url(data_dir.resolve() / "redis"))
        yield url


@contextmanager
def redis_from_snapshot(snapshot: IO[bytes]) -> Iterator[str]:
    """A temporary Redis that holds what a dump.rdb does."""
    with tempfile.TemporaryDirectory(prefix="crazy-eights-") as folder:
        Path(folder, "redis").mkdir()
        # With the append-only file on, Redis ignores a dump.rdb, but loads one by this name.
        with Path(folder, "redis", "appendonly.aof").open("wb") as copy:
            shutil.copyfileobj(snapshot, copy)
        with embedded_redis(Path(folder), RedisSettings(fsync="no")) as url:
            yield url


def holds_games(data_dir: Path) -> bool:
    return any(data_dir.glob("redis/appendonly*"))


def _refuse_to_take_over(directory: Path) -> None:
    """What root wrote there, the directory's owner could not open again."""
    owner = directory.stat().st_uid
    if os.geteuid() == 0 and owner != 0:
        raise RedisSetupError(
            f"{directory} belongs to another user. Run this as them: sudo -u '#{owner}' ..."
        )


@contextmanager
def _socket_url(directory: Path) -> Iterator[str]:
    """By way of a link, if the directory's own name would not do in a URL or a socket's address."""
    socket = str(directory / SOCKET)
    if socket.isascii() and len(socket) <= MAX_SOCKET_PATH_BYTES:
        yield f"unix://{quote(socket)}"
        return
    with tempfile.TemporaryDirectory(prefix="crazy-eights-", dir="/tmp") as short:
        Path(short, "data").symlink_to(directory)
        yield f"unix://{short}/data/{SOCKET}"


def _read_writer(record: Path) -> Build | None:
    try:
        return msgspec.json.decode(record.read_bytes(), type=Build | None)
    except FileNotFoundError:
        return None
    except (ValueError, msgspec.DecodeError):
        # No harm follows: a Redis that cannot read the data refuses to start on it.
        log.warning("%s is damaged, and will be written again", record.name)
        return None


def _record_writer(record: Path, program: Path) -> None:
    draft = record.with_suffix(".new")
    draft.write_bytes(msgspec.json.encode(build_of(program)))
    draft.replace(record)


def _acquire(lock: IO[str], wait_s: float) -> bool:
    deadline = time.monotonic() + wait_s
    while True:
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        if time.monotonic() >= deadline:
            return False
        time.sleep(POLL_S)


class _Supervisor:
    def __init__(self, program: Path, directory: Path, url: str, settings: RedisSettings) -> None:
        self._command = [str(program.absolute()), *settings.arguments()]
        self._directory, self._url = directory, url
        self._stopping = threading.Event()
        self._launching = threading.Lock()
        self._watcher = threading.Thread(target=self._restart_until_stopped, daemon=True)
        self._redis: subprocess.Popen[bytes] | None = None
        self._tether: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        self._bring_up()
        self._watcher.start()
        threading.Thread(target=self._tidy_until_stopped, daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        with self._launching:
            if self._redis:
                self._redis.terminate()
                try:
                    self._redis.wait(STOP_WITHIN_S)
                except subprocess.TimeoutExpired:
                    log.warning("The embedded Redis would not stop, and was killed")
                    os.killpg(self._redis.pid, signal.SIGKILL)
            self._wait_for_exit()

    def _bring_up(self) -> None:
        """Reading the whole file is slow, so that waits for a sign that it is torn."""
        for failed_once in (False, True):
            if self._answers(self._launch(failed_once)):
                return
        raise RedisSetupError(
            f"Redis would not start: see {self._directory / 'redis.log'}. If its files are "
            f"damaged, move {self._directory} aside and run `crazy-eights restore` on the dump.rdb "
            "in it, which lacks at most the last five minutes, or else on the latest of "
            f"{self._directory.parent / 'backups'}. With neither, keep a copy and try "
            "`redis-check-aof --fix`, which drops all that follows the damage."
        )

    def _launch(self, failed_once: bool) -> subprocess.Popen[bytes]:
        self._wait_for_exit()
        with (self._directory / "redis.pid").open("a+") as lock:
            self._stop_leftover(lock)
            if failed_once or looks_torn(self._directory):
                cut_torn_tail(self._directory)
            # In sessions of their own, so that Ctrl-C lets the server finish with Redis first.
            self._redis = subprocess.Popen(
                self._command,
                cwd=self._directory,
                env=redis_environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )
            lock.truncate(0)
            lock.write(str(self._redis.pid))
        self._tether = subprocess.Popen(
            ["/bin/sh", "-c", TETHER, str(self._redis.pid)],
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        return self._redis

    def _stop_leftover(self, lock: IO[str]) -> None:
        """Takes the lock from a Redis that outlived its server, or from that one's forks."""
        if _acquire(lock, wait_s=0):
            return
        lock.seek(0)
        with suppress(ProcessLookupError, ValueError):
            os.killpg(int(lock.read()), signal.SIGTERM)
        if not _acquire(lock, wait_s=30):
            raise RedisSetupError(f"An earlier Redis is still running in {self._directory}.")

    def _answers(self, process: subprocess.Popen[bytes]) -> bool:
        """No deadline: a large append-only file takes as long as it takes."""
        with redis.Redis.from_url(self._url) as client:
            while process.poll() is None and not self._stopping.is_set():
                with suppress(redis.ConnectionError, redis.TimeoutError):
                    client.dbsize()  # Unlike PING, it is answered by a Redis that cannot write.
                    return True
                time.sleep(POLL_S)
        return self._stopping.is_set()

    def _wait_for_exit(self) -> None:
        if self._redis and (tether := self._tether):
            self._redis.wait()
            tether.kill()  # before its input closes: the process id it holds is free for reuse
            tether.wait()
            if tether.stdin:
                tether.stdin.close()

    def _tidy_until_stopped(self) -> None:
        while not self._stopping.is_set():
            with suppress(OSError):
                drop_old_copies(self._directory)
            self._stopping.wait(TIDY_EVERY_S)

    def _restart_until_stopped(self) -> None:
        while True:
            self._wait_for_exit()
            if self._stopping.wait(RESTART_PAUSE_S):
                return
            log.warning("The embedded Redis stopped: starting it again")
            with self._launching:
                try:
                    if not self._stopping.is_set():
                        self._bring_up()
                except (OSError, RedisSetupError) as error:
                    log.error("The embedded Redis would not start again: %s", error)
