"""Takes commands to the primary that holds their key, in batches, with no task or future for each.

A command may be carried out twice, so each must be safe to repeat.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeAlias

from msgspec import Struct
from redis.exceptions import ConnectionError as LinkBroke
from redis.exceptions import ResponseError

from crazy_eights.store.redis.address import Server
from crazy_eights.store.redis.connection import STORE_ERRORS, TIMEOUT_S, Topology
from crazy_eights.store.redis.pipe import Pipe, open_pipe, pack
from crazy_eights.store.redis.replication import NoReplica, Replication

_MAX_BATCH = 256
_MAX_TRIES = 4
_SEARCH_AT_MOST_EVERY_S = 0.1
_ASKING = pack(("ASKING",))

Answer: TypeAlias = asyncio.Future[Any]

log = logging.getLogger(__name__)


class Request(Struct, gc=False):
    """`answered` gets the reply, or an exception if nobody knows whether the command was run."""

    key: str
    command: bytes
    answered: Callable[[Any], None]
    publishes: bool = False  # on the channel that has its key's name
    tries: int = 1
    migrating: bool = False  # The key has moved to a primary that does not yet own its slot.


class Batcher:
    def __init__(
        self, topology: Topology, replica_required: bool, observe_seconds: Callable[[float], None]
    ) -> None:
        self.topology = topology
        self.replica_required = self.waits_for_replica = replica_required
        self.observe_seconds = observe_seconds
        self.setup_commands: list[bytes] = []  # sent first on each connection
        self._queues: dict[Server, _Queue] = {}
        self._unrouted: list[Request] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._searching = False
        self._searched_at = 0.0

    def replicas_attached(self) -> set[bool | None]:
        """For each primary, whether it has one. None if that is not known."""
        return {queue.replication.attached for queue in self._queues.values()}

    def note_replicas(self) -> None:
        self.waits_for_replica = self.replica_required or True in self.replicas_attached()

    def send(self, request: Request) -> None:
        server = self.topology.primary_of(request.key)
        if server is None:
            self.try_again(request, LinkBroke("No primary is known"))
        else:
            self._queue_for(server).add(request)

    def ask(self, key: str, command: bytes) -> Answer:
        """It is sent at once, so several can be gathered with no task for each."""
        answer = asyncio.get_running_loop().create_future()
        self.send(Request(key, command, partial(_fulfil, answer)))
        return answer

    async def close(self) -> None:
        for queue in self._queues.values():
            queue.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def redirect(self, request: Request, kind: str, server: Server) -> None:
        request.tries, request.migrating = request.tries + 1, kind == "ASK"
        self._queue_for(server).add(request)
        if not request.migrating:
            self.look_again()

    def nudge(self, key: str) -> None:
        """A key's subscribers stay with its slot's owner, and miss what is published elsewhere."""
        self.send(Request(key, pack(("SPUBLISH", key, b"")), lambda reply: None))

    def try_again(self, request: Request, error: Exception) -> None:
        """After a fresh look at who the primaries are."""
        if request.tries >= _MAX_TRIES:
            _answer(request, error)
        else:
            request.tries, request.migrating = request.tries + 1, False
            self._unrouted.append(request)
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
        unrouted, self._unrouted, self._searching = self._unrouted, [], False
        for request in unrouted:
            if failure:
                _answer(request, failure)
            else:
                self.send(request)

    def _queue_for(self, server: Server) -> "_Queue":
        queue = self._queues.get(server)
        if queue is None:
            queue = self._queues[server] = _Queue(self, server)
        return queue


class _Queue:
    """The requests for one primary. What arrives while a batch is in flight goes in the next."""

    def __init__(self, batcher: Batcher, server: Server) -> None:
        self.replication = Replication(batcher.replica_required)
        self._batcher = batcher
        self._server = server
        self._loop = asyncio.get_running_loop()
        self._pipe: Pipe | None = None
        self._waiting: list[Request] = []
        self._batch: list[Request] = []
        self._replies: list[Any] = []
        self._replies_due = 0
        self._confirming = b""  # a command that follows the batch, and is not yet answered
        self._sent_at = 0.0
        self._busy = False
        self._last_refusal = ""
        self._timer: asyncio.TimerHandle | None = None

    def add(self, request: Request) -> None:
        self._waiting.append(request)
        if not self._busy:
            self._next()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._pipe:
            self._pipe.close()
            self._pipe = None
        self.replication.forget()

    def _next(self) -> None:
        self._busy = bool(self._waiting)
        if self._busy:
            self._timer = self._loop.call_later(0, self._send)

    def _send(self) -> None:
        if self._pipe is None:
            self._batcher.start(self._connect())
            return
        batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
        commands = []
        for request in batch:
            if request.migrating:
                commands.append(_ASKING)
            commands.append(request.command)
        self._batch, self._replies, self._replies_due = batch, [], len(commands)
        self._sent_at = self._loop.time()
        self._confirming = self.replication.begin(self._sent_at)
        self._timer = self._loop.call_later(TIMEOUT_S, self._timed_out)
        self._pipe.send(b"".join(commands) + self._confirming)

    async def _connect(self) -> None:
        batcher = self._batcher
        try:
            pipe = await open_pipe(batcher.topology.address, self._server, *batcher.setup_commands)
        except STORE_ERRORS as error:
            self._fail(error)
        else:
            self._pipe, pipe.heard, pipe.lost = pipe, self._heard, self._lost
            self._send()

    def _heard(self, reply: Any) -> None:
        assert self._pipe
        if len(self._replies) < self._replies_due:
            self._replies.append(reply)
        else:
            self._confirming = self.replication.heard(reply)
            self._batcher.note_replicas()
            if self._confirming:
                self._pipe.send(self._confirming)
        if len(self._replies) == self._replies_due and not self._confirming:
            self._settle()

    def _settle(self) -> None:
        assert self._timer
        self._timer.cancel()
        self._batcher.observe_seconds(self._loop.time() - self._sent_at)
        batch, self._batch, replies = self._batch, [], iter(self._replies)
        unconfirmed = not self.replication.confirmed
        for request in batch:
            if request.migrating:
                next(replies)
            reply = next(replies)
            if type(reply) is ResponseError:
                self._refused(request, reply)
            else:
                _answer(request, NoReplica("No replica took the write") if unconfirmed else reply)
                if request.migrating and request.publishes:
                    self._batcher.nudge(request.key)
        self._next()

    def _refused(self, request: Request, error: ResponseError) -> None:
        kind, _, rest = str(error).partition(" ")
        if kind in ("MOVED", "ASK") and request.tries < _MAX_TRIES:
            host, _, port = rest.partition(" ")[2].rpartition(":")
            self._batcher.redirect(request, kind, Server(host or self._server.host, int(port)))
        elif kind in ("NOSCRIPT", "READONLY"):
            # A new connection loads the scripts, and a host name may lead to a new primary.
            self.close()
            self._batcher.try_again(request, error)
        else:
            if kind != self._last_refusal:  # The rest of the text may quote a room's cards.
                log.warning("Redis at %s refused a command: %s", self._server, kind)
            self._last_refusal = kind
            _answer(request, error)

    def _lost(self) -> None:
        self._fail(LinkBroke("Redis hung up"))

    def _timed_out(self) -> None:
        self._fail(TimeoutError("Redis did not answer"))

    def _fail(self, error: Exception) -> None:
        self.close()
        requests, self._batch, self._waiting = self._batch + self._waiting, [], []
        self._busy = False
        for request in requests:
            if isinstance(error, TimeoutError):  # They have waited long enough to be told.
                request.tries = _MAX_TRIES
            self._batcher.try_again(request, error)


def _fulfil(answer: Answer, reply: Any) -> None:
    if not answer.done():
        (answer.set_exception if isinstance(reply, Exception) else answer.set_result)(reply)


def _answer(request: Request, reply: Any) -> None:
    try:
        request.answered(reply)
    except Exception:
        log.exception("An answer from Redis was not taken in")
