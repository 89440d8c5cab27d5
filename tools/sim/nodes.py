"""The product's own nodes, each on a simulated process, and the sockets to them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from crazy_eights.assembly import add_features
from crazy_eights.features.base import Context
from crazy_eights.features.daily.dailies import Dailies
from crazy_eights.node.clock import Clock
from crazy_eights.node.limits import Limits
from crazy_eights.node.metrics import Metrics
from crazy_eights.node.node import Node
from crazy_eights.node.services import Services
from crazy_eights.node.site import SiteSettings
from crazy_eights.node.visitor import Visitor
from crazy_eights.web.config import Config
from tools.sim.network import Network
from tools.sim.world import Process, World

_WAY_S = 0.002


class SimNode:
    def __init__(self, world: World, network: Network) -> None:
        self.process = Process(world)
        self.sockets: dict[Socket, None] = {}
        self.world = world
        store = network.store_for(self.process)
        services = Services(store, Metrics(), Limits(rate_limits=False), Clock(), "simulated")
        services.chance.seed(world.chance.random())
        self.node = Node(services)
        # With public play, a real thread would load the name filter.
        self.context = add_features(
            self.node, Config("simulated", site=SiteSettings(public_play=False))
        )
        self.context[Dailies].solve_ahead = asyncio.Event().wait  # Its solver is a real process.
        network.load_scripts(store)
        self.node._drain = services.close = _nothing  # It only ever dies, and does so at once.
        self._running = self.process.create_task(self._run())

    def kill(self) -> None:
        self.process.dead = True
        for socket in list(self.sockets):
            socket.cut()

    def call(self, work: Callable[[Context], Awaitable[Any]], done: Callable[[Any], None]) -> None:
        """As a request over HTTP: `done` gets the result or the exception, unless the node dies."""

        async def answer() -> None:
            try:
                result = await work(self.context)
            except Exception as error:
                result = error
            self.world.later(_WAY_S, done, result)

        self.process.call_soon(lambda: self.node.services.tasks.start(answer()))

    async def _run(self) -> None:
        async with self.node.running():
            await asyncio.Event().wait()


async def _nothing() -> None:
    pass


class Listener(Protocol):
    def receive(self, frame: bytes, head: bytes) -> None: ...

    def closed(self, code: int) -> None: ...


class Socket:
    """The node's Link, and the player's end too. Frames keep their order."""

    def __init__(self, node: SimNode, code: str, listener: Listener) -> None:
        self._node = node
        self._code = code
        self._listener: Listener | None = listener
        self._open = True  # at the node's end
        node.sockets[self] = None
        node.process.call_soon(self._accept)

    def send(self, frame: bytes) -> None:
        self._node.process.call_later(_WAY_S, self._deliver, frame)

    def cut(self) -> None:
        """The player hears of it at once, and what is on its way to them is lost."""
        self._node.world.later(0, self._tell_closed, 1006)
        self._node.process.call_later(2 * _WAY_S, self._end)

    def send_frame(self, frame: bytes) -> None:
        if self._open:
            room = self._node.node.rooms.get(self._code)
            head = room.shown.head if room and room.shown else b""
            self._node.world.later(_WAY_S, self._tell, frame, head)

    def hang_up(self, code: int, reason: str) -> None:
        self._node.world.later(_WAY_S, self._tell_closed, code)
        self._node.process.call_soon(self._end)

    def hold(self) -> None:
        pass

    def release(self) -> None:
        pass

    def _accept(self) -> None:
        self._visitor = Visitor(self._node.node, self, self._code, "address")

    def _deliver(self, frame: bytes) -> None:
        if self._open:
            self._visitor.receive(frame)

    def _end(self) -> None:
        if self._open:
            self._open = False
            del self._node.sockets[self]
            self._visitor.disconnected()

    def _tell(self, frame: bytes, head: bytes) -> None:
        if self._listener:
            self._listener.receive(frame, head)

    def _tell_closed(self, code: int) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.closed(code)
