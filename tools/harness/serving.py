"""`crazy-eights serve` as a real process."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from crazy_eights.load.processes import clean_environment
from tools.harness.patience import wait_until
from tools.harness.player import Player, new_token

PROGRAM = Path(sys.executable).with_name("crazy-eights")


def fetch(url, method="GET", **options):
    return httpx.request(method, url, trust_env=False, timeout=60, **{"verify": False} | options)


class Serving:
    """`with Serving("--redis", url) as server`, on a free port unless the flags name one."""

    def __init__(self, *flags, env=None, program=PROGRAM, cwd=None):
        handle, name = tempfile.mkstemp(suffix=".log")
        self._log = Path(name)
        with os.fdopen(handle, "w") as log:
            self.process = psutil.Popen(
                [program, "serve", "--port", "0", *map(str, flags)],
                stdout=log,
                stderr=subprocess.STDOUT,
                env=clean_environment(**env or {}),
                cwd=cwd,
                start_new_session=True,
            )

    def __enter__(self):
        try:
            self.url = wait_until(self._printed_url).rstrip("/")
            self.port = httpx.URL(self.url).port
            assert fetch(f"{self.url}/readyz").status_code == 200, self.output
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        try:
            self.stop()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            print(self.output)
            self._log.unlink()

    @property
    def output(self):
        return self._log.read_text()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
        return self.process.wait(60)

    def _printed_url(self):
        assert self.process.poll() is None, self.output
        found = re.search(r'http://127\.0\.0\.1:\d+/[^\s"]*', self.output)
        return found and found[0]


def create_room(url, token, headers=None):
    headers = {"Authorization": f"Bearer {token}"} | (headers or {})
    settings = {"seats": 2, "bot_delay_ms": 0}
    return fetch(f"{url}/api/rooms", "POST", headers=headers, json=settings)


async def seated(url, **socket_options):
    """A person who has just been dealt in against a bot."""
    token = new_token()
    code = create_room(url, token).raise_for_status().json()["code"]
    player = await (await Player.connect(url, code, token, **socket_options)).hello()
    player.code = code
    await player.do("start")
    return player
