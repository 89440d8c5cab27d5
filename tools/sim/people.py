"""People who play one match. As in the soak, they reconnect only when a socket closes and resend
only after a sync, so they cannot paper over a table that hangs."""

import itertools
from collections.abc import Callable
from typing import Any, get_args

import msgpack

from crazy_eights_protocol.patches import Patcher
from crazy_eights_protocol.values import Reaction
from tools.harness.player import sensible_move
from tools.sim.nodes import SimNode, Socket
from tools.sim.world import World
from tools.soak.judge import Witness

_THINK_S = 0.03
_REACTS = 0.05


class Person:
    def __init__(
        self, world: World, any_node: Callable[[], SimNode], name: str, watch: bool = False
    ) -> None:
        self.witness = Witness(world.chance.randbytes(16).hex())
        self.name = name
        self.heads: list[bytes] = []  # for each message, the commit that its node was showing
        self.code = ""
        self.room: Any = None
        self.game: Any = None
        self.turned_away: int | None = None
        self.people_wanted = 0  # before they deal, as host
        self.gone = False
        self._world = world
        self._any_node = any_node
        self._watch = watch
        self._compact = world.chance.random() < 0.7
        self._socket: Socket | None = None
        self._sent: Any = None
        self._reactions = itertools.cycle(get_args(Reaction))

    @property
    def finished(self) -> bool:
        return bool(self.game and self.game["phase"] == "match_over")

    def join(self, code: str) -> None:
        self.code, self.gone, self._patcher = code, False, Patcher()
        self._socket = Socket(self._any_node(), code, self)
        hello = {"protocol": 1, "token": self.witness.token, "name": self.name}
        hello["generation"] = "first"
        self._send({"t": "hello", **hello, "watch": self._watch, "compact": self._compact})

    def move_to(self, code: str) -> None:
        """A socket that is open closes first, and they then come back to the new room."""
        self.code = code
        if self._socket:
            self.lose_signal()
        else:
            self.join(code)

    def go(self) -> None:
        self.gone = True
        self.lose_signal()

    def lose_signal(self) -> None:
        if self._socket:
            self._socket.cut()

    def receive(self, frame: bytes, head: bytes) -> None:
        message = self._patcher.whole(msgpack.unpackb(frame))
        self.witness.received.append(message)
        self.heads.append(head)
        if message["t"] != "update":
            return
        self.room, self.game = message.get("room", self.room), message["game"]
        if message.get("sync"):
            self._sent = None
        if (due := self._due()) and due != self._sent:
            self._sent = due
            self._world.later(self._world.chance.uniform(0, _THINK_S), self._act, self._socket, due)

    def closed(self, code: int) -> None:
        self._socket = self.room = self.game = None
        if code >= 4000 and code != 4400:  # A frozen node may miss a hello.
            self.turned_away = code
        elif not self.gone:
            self._world.later(self._world.chance.uniform(0.1, 0.4), self._come_back)

    def _come_back(self) -> None:
        if not (self.gone or self._socket):
            self.join(self.code)

    def _due(self) -> dict[str, Any] | None:
        game, room = self.game, self.room
        if game is None:
            all_here = sum(map(bool, room["seats"])) == self.people_wanted
            return {"t": "start"} if all_here and room.get("hosting") else None
        if game["legal"]:
            return sensible_move(game)
        wanted = game["phase"] == "round_over" and room["you"] is not None
        return {"t": "ready", "round": game["round"]} if wanted else None

    def _act(self, socket: Socket | None, command: dict[str, Any]) -> None:
        if socket is self._socket:
            self._send(command)
            if self._world.chance.random() < _REACTS:  # Unlike a move, it has no step to guard it.
                self._send({"t": "react", "reaction": next(self._reactions)})

    def _send(self, command: dict[str, Any]) -> None:
        if self._socket:
            self.witness.sent.append(command)
            self._socket.send(msgpack.packb(command))
