"""A Redis and several nodes as real processes, each node behind a relay of its own."""

import asyncio
import contextlib
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

import httpx
from redis.asyncio import Redis
from redis.exceptions import RedisError

from crazy_eights.load.processes import clean_environment
from crazy_eights.store.embedded.program import find_redis_server
from crazy_eights.store.keys import Keys
from tools.harness.http_client import http_client
from tools.harness.player import Player, new_token
from tools.harness.serving import PROGRAM
from tools.soak.judge import Witness
from tools.soak.relay import Relay

KEYS = Keys("c8:")
PATIENCE_S = 60


async def until(condition):
    """The first true result of an async `condition`, for what no socket is told of."""
    async with asyncio.timeout(PATIENCE_S):
        while not (value := await condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return value


class WitnessedPlayer(Player):
    """Adds all that it sends and receives to what a Witness knows."""

    syncs = 0

    def testify(self, witness, on_message=None):
        self.witness, self.token, self._on_message = witness, witness.token, on_message
        return self

    async def send(self, t, **fields):
        self.witness.sent.append({"t": t, **fields})
        await super().send(t, **fields)

    def _note(self, message):
        super()._note(message)
        self.syncs += bool(message.get("sync"))
        self.witness.received.append(message)
        if self.room:
            self.witness.seat = self.room["you"]
        if self._on_message:
            self._on_message(self, message)


class Process:
    def __init__(self, log):
        self.log = log
        self.process = None
        self.frozen = False

    @property
    def alive(self):
        return self.process is not None and self.process.poll() is None

    def freeze(self):
        self.frozen = True
        self.process.send_signal(signal.SIGSTOP)

    def wake(self):
        self.frozen = False
        self.process.send_signal(signal.SIGCONT)

    def kill(self):
        if self.alive:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.frozen = False

    async def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return await asyncio.to_thread(self.process.wait, PATIENCE_S)

    def _launch(self, *command):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, env=clean_environment(), start_new_session=True
            )


class RedisProcess(Process):
    def __init__(self, folder):
        super().__init__(folder / "redis.log")
        self.data, self.socket = folder / "redis", folder / "redis.sock"
        self.data.mkdir()
        self.client = Redis.from_url(f"unix://{self.socket}")
        self._program = find_redis_server()

    async def start(self):
        async def answers():
            with contextlib.suppress(RedisError):
                return await self.client.ping()

        # Under `everysec` a busy disk puts writes off, and then even a kill can lose some.
        storage = ("--dir", self.data, "--appendonly", "yes", "--appendfsync", "always")
        self._launch(self._program, "--port", "0", "--unixsocket", self.socket, *storage)
        await until(answers)


class NodeProcess(Process):
    def __init__(self, log, relay, http):
        super().__init__(log)
        self.relay, self.url = relay, None
        self._http = http

    async def start(self):
        """Tries again, as a supervisor would, if it exits for want of Redis."""
        self.url, earlier = None, len(self.output)

        async def listens():
            if not self.alive:
                flags = ("--port", "0", "--redis", self.relay.url, "--no-rate-limits")
                self._launch(PROGRAM, "serve", *flags, "--log-format", "json")
            found = re.findall(r"http://127\.0\.0\.1:\d+", self.output[earlier:])
            return found and await self._status(found[-1]) and found[-1]

        self.url = await until(listens)

    @property
    def serving(self):
        return self.url is not None and self.alive and not self.frozen

    @property
    def output(self):
        return self.log.read_text() if self.log.exists() else ""

    async def until_status(self, status):
        """Waits for `/readyz` to answer so."""

        async def says_so():
            return await self._status(self.url) == status

        await until(says_so)

    async def _status(self, url):
        with contextlib.suppress(httpx.TransportError):
            return (await self._http.get(f"{url}/readyz")).status_code


class Fleet:
    """`async with Fleet(2) as fleet`."""

    def __init__(self, size):
        self._size = size
        self.nodes, self.players = [], []

    async def __aenter__(self):
        async with contextlib.AsyncExitStack() as stack:
            # Not under TMPDIR, which may be too long for the path of a Unix socket.
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
            self.http = http_client(PATIENCE_S)
            stack.push_async_callback(self.http.aclose)
            self.redis = RedisProcess(folder)
            stack.callback(self.redis.kill)
            stack.push_async_callback(self.redis.client.aclose)
            await self.redis.start()
            for number in range(self._size):
                relay = Relay(self.redis.socket)
                await relay.open()
                stack.callback(relay.close)
                self.nodes.append(NodeProcess(folder / f"node-{number}.log", relay, self.http))
                stack.callback(self.nodes[-1].kill)
            await self.heal()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *error):
        await self._stack.aclose()

    async def heal(self):
        for node in self.nodes:
            node.relay.mend()
        for process in (self.redis, *self.nodes):
            if process.frozen:
                process.wake()
        if not self.redis.alive:
            await self.redis.start()
        await asyncio.gather(*(node.start() for node in self.nodes if not node.alive))
        for node in self.nodes:
            await node.until_status(200)

    def errors_logged(self):
        lines = (line for node in self.nodes for line in node.output.splitlines())
        return [line for line in lines if '"level": "error"' in line or "Traceback" in line]

    async def create(self, node, token, **settings):
        headers = {"Authorization": f"Bearer {token}"}
        settings = {"bot_delay_ms": 0} | settings
        return await self.http.post(f"{node.url}/api/rooms", headers=headers, json=settings)

    async def join(self, node, code, witness=None, name="Ann", **hello):
        player = await WitnessedPlayer.connect(node.url, code, name=name)
        player.testify(witness or Witness(new_token()))
        player.code = code
        self.players.append(player)
        return await player.hello(**hello)

    async def rejoin(self, node, player):
        return await self.join(node, player.code, player.witness, player.name)

    async def table(self, *nodes, start=True, **settings):
        """Seats a person through each of these nodes. The first is host, and leads."""
        token = new_token()
        answer = await self.create(nodes[0], token, **{"seats": max(2, len(nodes))} | settings)
        code = answer.raise_for_status().json()["code"]
        players = [
            await self.join(node, code, None if seat else Witness(token), f"P{seat}")
            for seat, node in enumerate(nodes)
        ]
        if start:
            await players[0].do("start")
        for player in players:
            await player.until(lambda player=player: player.v >= max(each.v for each in players))
        return players
