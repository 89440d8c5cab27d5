"""Takes commands to the primary that holds their key, in batches, with no task or future for each.

A command may be carried out twice, so each must be safe to repeat.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any

from msgspec import Struct
from redis.exceptions import ConnectionError as LinkBroke
from redis.exceptions import RedisError, ResponseError

from crazy_eights.store.address import Server
from crazy_eights.store.connection import STORE_ERRORS, TIMEOUT_S, Topology
from crazy_eights.store.pipe import Pipe, open_pipe, pack

REPLICA_WAIT_MS = 1000

_MAX_BATCH = 256
# A round trip costs both ends more than a commit does, so a busy node gathers for this long.
_BATCH_EVERY_S = 0.003
_MAX_TRIES = 4
_SEARCH_AT_MOST_EVERY_S = 0.1
_ASKING = pack(("ASKING",))
_WAIT = pack(("WAIT", 1, REPLICA_WAIT_MS))

log = logging.getLogger(__name__)


class Errand(Struct, gc=False):
    """`answered` gets the reply, or an exception if nobody knows whether the command was run."""

    key: str
    command: bytes
    answered: Callable[[Any], None]
    tries: int = 1
    migrating: bool = False  # The key has moved to a primary that does not yet own its slot.


class Courier:
    def __init__(
        self, topology: Topology, wait_for_replica: bool, observe_seconds: Callable[[float], None]
    ) -> None:
        self.topology = topology
        self.wait_for_replica = wait_for_replica
        self.observe_seconds = observe_seconds
        self.greetings: list[bytes] = []  # sent first on each connection
        self._lanes: dict[Server, _Lane] = {}
        self._strays: list[Errand] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._searching = False
        self._searched_at = 0.0

    def send(self, errand: Errand) -> None:
        server = self.topology.primary_of(errand.key)
        if server is None:
            self.try_again(errand, LinkBroke("No primary is known"))
        else:
            self._lane_to(server).add(errand)

    async def ask(self, key: str, command: bytes) -> Any:
        replies: asyncio.Queue[Any] = asyncio.Queue()
        self.send(Errand(key, command, replies.put_nowait))
        if isinstance(reply := await replies.get(), Exception):
            raise reply
        return reply

    async def close(self) -> None:
        for lane in self._lanes.values():
            lane.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def redirect(self, errand: Errand, kind: str, server: Server) -> None:
        errand.tries, errand.migrating = errand.tries + 1, kind == "ASK"
        self._lane_to(server).add(errand)
        if not errand.migrating:
            self.look_again()

    def nudge(self, key: str) -> None:
        """A key's subscribers stay with its slot's owner, and miss what is published elsewhere."""
        self.send(Errand(key, pack(("SPUBLISH", key, b"")), lambda reply: None))

    def try_again(self, errand: Errand, error: Exception) -> None:
        """After a fresh look at who the primaries are."""
        if errand.tries >= _MAX_TRIES:
            _answer(errand, error)
        else:
            errand.tries, errand.migrating = errand.tries + 1, False
            self._strays.append(errand)
        self.look_again()

    def look_again(self) -> None:
        if not self._searching:
            self._searching = True
            self.start(self._search())

    async def _search(self) -> None:
        failure = None
        await asyncio.sleep(self._searched_at + _SEARCH_AT_MOST_EVERY_S - time.monotonic())
        self._searched_at = time.monotonic()
        try:
            await self.topology.refresh()
        except STORE_ERRORS as error:
            failure = error
        strays, self._strays, self._searching = self._strays, [], False
        for errand in strays:
            if failure:
                _answer(errand, failure)
            else:
                self.send(errand)

    def _lane_to(self, server: Server) -> "_Lane":
        lane = self._lanes.get(server)
        if lane is None:
            lane = self._lanes[server] = _Lane(self, server)
        return lane


class _Lane:
    """The way to one primary. What arrives while a batch is in flight goes in the next."""

    def __init__(self, courier: Courier, server: Server) -> None:
        self._courier = courier
        self._server = server
        self._loop = asyncio.get_running_loop()
        self._pipe: Pipe | None = None
        self._waiting: list[Errand] = []
        self._batch: list[Errand] = []
        self._replies: list[Any] = []
        self._replies_due = 0
        self._sent_at = 0.0
        self._busy = False
        self._last_refusal = ""
        self._timer: asyncio.TimerHandle | None = None

    def add(self, errand: Errand) -> None:
        self._waiting.append(errand)
        if not self._busy:
            self._next()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._pipe:
            self._pipe.close()
            self._pipe = None

    def _next(self) -> None:
        self._busy = bool(self._waiting)
        if self._busy:
            rest_s = self._sent_at + _BATCH_EVERY_S - self._loop.time()
            soon = rest_s <= 0 or len(self._waiting) >= _MAX_BATCH
            self._timer = self._loop.call_later(0 if soon else rest_s, self._send)

    def _send(self) -> None:
        if self._pipe is None:
            self._courier.start(self._connect())
            return
        batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
        commands = []
        for errand in batch:
            if errand.migrating:
                commands.append(_ASKING)
            commands.append(errand.command)
        if self._courier.wait_for_replica:
            commands.append(_WAIT)
        self._batch, self._replies, self._replies_due = batch, [], len(commands)
        self._sent_at = self._loop.time()
        self._timer = self._loop.call_later(TIMEOUT_S, self._timed_out)
        self._pipe.send(b"".join(commands))

    async def _connect(self) -> None:
        courier = self._courier
        try:
            pipe = await open_pipe(courier.topology.address, self._server, *courier.greetings)
        except STORE_ERRORS as error:
            self._fail(error)
        else:
            self._pipe, pipe.heard, pipe.lost = pipe, self._heard, self._lost
            self._send()

    def _heard(self, reply: Any) -> None:
        self._replies.append(reply)
        if len(self._replies) < self._replies_due:
            return
        assert self._timer
        self._timer.cancel()
        self._courier.observe_seconds(self._loop.time() - self._sent_at)
        batch, self._batch, replies = self._batch, [], iter(self._replies)
        unconfirmed = self._courier.wait_for_replica and (isinstance(reply, Exception) or reply < 1)
        for errand in batch:
            if errand.migrating:
                next(replies)
            reply = next(replies)
            if type(reply) is ResponseError:
                self._refused(errand, reply)
            else:
                _answer(errand, RedisError("No replica took the write") if unconfirmed else reply)
                if errand.migrating and reply == 1:
                    self._courier.nudge(errand.key)
        self._next()

    def _refused(self, errand: Errand, error: ResponseError) -> None:
        kind, _, rest = str(error).partition(" ")
        if kind in ("MOVED", "ASK") and errand.tries < _MAX_TRIES:
            host, _, port = rest.partition(" ")[2].rpartition(":")
            self._courier.redirect(errand, kind, Server(host or self._server.host, int(port)))
        elif kind in ("NOSCRIPT", "READONLY"):
            # A new connection loads the scripts, and a host name may lead to a new primary.
            self.close()
            self._courier.try_again(errand, error)
        else:
            if kind != self._last_refusal:  # The rest of the text may quote a room's cards.
                log.warning("Redis at %s refused a command: %s", self._server, kind)
            self._last_refusal = kind
            _answer(errand, error)

    def _lost(self) -> None:
        self._fail(LinkBroke("Redis hung up"))

    def _timed_out(self) -> None:
        self._fail(TimeoutError("Redis did not answer"))

    def _fail(self, error: Exception) -> None:
        self.close()
        errands, self._batch, self._waiting = self._batch + self._waiting, [], []
        self._busy = False
        for errand in errands:
            if isinstance(error, TimeoutError):  # They have waited long enough to be told.
                errand.tries = _MAX_TRIES
            self._courier.try_again(errand, error)


def _answer(errand: Errand, reply: Any) -> None:
    try:
        errand.answered(reply)
    except Exception:
        log.exception("An answer from Redis was not taken in")
