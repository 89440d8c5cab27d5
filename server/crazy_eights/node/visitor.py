"""One socket's conversation. Its frames are answered one at a time, in the order they came."""

import logging
from collections.abc import Coroutine
from functools import partial
from typing import Any

from crazy_eights.node import bot_moves
from crazy_eights.node.link import Link, pack
from crazy_eights.node.live_room import LiveRoom
from crazy_eights.node.node import Node
from crazy_eights.node.replica import No, Request, no_room, unavailable
from crazy_eights.rooms.commands import RoomCommand, obey
from crazy_eights.rooms.moves import move_by_person
from crazy_eights.rooms.presence import arrive
from crazy_eights.rooms.state import Change, Room
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights.store.connection import STORE_ERRORS
from crazy_eights_protocol.codec import decode_command
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.commands import (
    AskHint,
    Command,
    Draw,
    Hello,
    Move,
    Pass,
    Ping,
    Play,
    React,
    Ready,
    Start,
)
from crazy_eights_protocol.messages import Error, Pong
from crazy_eights_protocol.refusals import Refusal, TurnedAway

_INBOX_FRAMES = 32

log = logging.getLogger(__name__)


class Visitor:
    def __init__(self, node: Node, link: Link, typed_code: str, address: str) -> None:
        self._node = node
        self._services = node.services
        self._link = link
        self._code = read_code(typed_code)
        self._address = address
        self._identity = ""
        self._room: LiveRoom | None = None
        self._inbox: list[bytes | str] = []
        self._command: Command | None = None  # the one that is being answered
        self._reading = False
        self._hung_up = False
        self._gone = False
        node.admission.enter(link, address)

    def receive(self, frame: bytes | str) -> None:
        self._inbox.append(frame)
        if len(self._inbox) == _INBOX_FRAMES:
            self._link.hold()
        self._read_on()

    def disconnected(self) -> None:
        """What the socket sent before it closed is still carried out."""
        self._node.admission.leave(self._link, self._address)
        self._gone = True
        self._read_on()

    def _read_on(self) -> None:
        if self._reading:
            return
        self._reading = True
        while self._inbox and self._command is None and not self._hung_up:
            if len(self._inbox) == _INBOX_FRAMES:
                self._link.release()
            try:
                self._read(self._inbox.pop(0))
            except Refusal as refusal:
                self._finish(refusal)
        self._reading = False
        if self._gone and self._command is None and self._room:
            room, self._room = self._room, None
            room.depart(self._link)

    def _read(self, frame: bytes | str) -> None:
        room, admission = self._room, self._node.admission
        self._command = command = decode_command(frame)
        admission.check_rate(self._link)
        if room is not None and self._link not in room.audience:
            self._hung_up, self._command = True, None  # The room has already closed this socket.
        elif room is None:
            if not isinstance(command, Hello):
                raise Refusal("bad_message", "The first frame must be a hello.")
            admission.greeted(self._link, self._address)
            self._start(self._enter(command))
        elif isinstance(command, (Play, Draw, Pass)):
            room.replica.submit(Request(partial(self._move, command), self._moved))
        elif isinstance(command, Hello):
            raise Refusal("bad_message", "This socket has already said hello.")
        elif isinstance(command, Ping):
            self._link.send_frame(pack(Pong()))
            self._finish(None)
        elif isinstance(command, React) and not admission.reactions.take(
            (self._code, self._identity)
        ):
            raise Refusal("rate_limited", "That is a lot of reactions; wait a moment.")
        elif isinstance(command, Start):
            self._start(self._deal(room, command))
        else:
            done = self._hint if isinstance(command, AskHint) else self._finish
            # Each `ready` on its own sends everybody the whole room again.
            merge = isinstance(command, Ready)
            room.replica.submit(Request(partial(self._obey, command, False), done, merge))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def answered_whatever_happens() -> None:
            try:
                await work
            except Exception as error:
                if not isinstance(error, STORE_ERRORS):
                    log.exception("A command failed")
                # A client that is told `unavailable` waits for a sync.
                if self._room and self._link in self._room.audience:
                    self._room.replica.lose_redis()
                self._finish(unavailable())

        self._services.tasks.start(answered_whatever_happens())

    async def _enter(self, hello: Hello) -> None:
        if self._code is None:
            self._finish(no_room())
            return
        self._identity = await self._services.store.people.identify(hello.token)
        room = self._node.room(self._code)
        room.replica.submit(Request(partial(self._arrive, hello), partial(self._entered, room)))

    def _arrive(self, hello: Hello, room: Room) -> Change:
        services = self._services
        if room.table.seat_of(self._identity) is None:
            self._node.admission.check_stranger(self._address)
        watchers = services.limits.watchers
        return arrive(room, self._identity, hello, services.node_id, watchers, services.moment())

    def _entered(self, room: LiveRoom, no: No | None) -> None:
        if no is None and room.replica.snapshot:
            self._room = room
            room.audience.admit(self._link, self._identity, room.replica.snapshot)
        self._finish(no)

    def _move(self, move: Move, room: Room) -> Change:
        return move_by_person(room, self._identity, move, self._services.clock.now_ms())

    def _moved(self, no: No | None) -> None:
        if no is None:  # The game itself paces these, so they count against no limit.
            self._command = None
            self._read_on()
        else:
            self._finish(no)

    def _obey(self, command: RoomCommand, first_attempt: bool, room: Room) -> Change:
        return obey(room, self._identity, command, self._services.moment(first_attempt))

    async def _deal(self, room: LiveRoom, start: Start) -> None:
        snapshot, dailies = room.replica.snapshot, self._services.dailies
        first = bool(snapshot and await dailies.claim_first_attempt(snapshot.room, self._identity))
        if self._link in room.audience:
            room.replica.submit(Request(partial(self._obey, start, first), self._finish))
        else:  # The room closed this socket meanwhile, and may itself be closed.
            self._finish(None)

    def _hint(self, no: No | None) -> None:
        snapshot = self._room.replica.snapshot if self._room else None
        if no is None and snapshot:
            self._start(self._send_hint(snapshot.room))
        else:
            self._finish(no)

    async def _send_hint(self, room: Room) -> None:
        self._link.send_frame(pack(await bot_moves.hint(self._services, sight_on_turn(room))))
        self._finish(None)

    def _finish(self, no: No | None) -> None:
        command, self._command = self._command, None
        admission = self._node.admission
        if no and self._room is None:
            no = admission.why_not(no, self._address)
        no = admission.count_message(self._link) or no
        if no:
            self._services.metrics.refusals.labels(no.code).inc()
        if isinstance(no, TurnedAway):
            self._hung_up = True
            self._link.hang_up(no.code, no.reason)
        elif no:
            quoted = command.id if command else no.id
            self._link.send_frame(pack(Error(no.code, no.message, quoted, no.cause, no.values)))
        self._read_on()
