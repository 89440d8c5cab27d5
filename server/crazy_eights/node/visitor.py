"""One socket's conversation. Its frames are answered one at a time, in the order they came."""

import logging
from collections.abc import Coroutine
from functools import partial
from typing import Any

from crazy_eights.node.link import Link, pack
from crazy_eights.node.live_room import LiveRoom, fault
from crazy_eights.node.node import Node
from crazy_eights.node.replica import No, Request, unavailable
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.seating.arrivals import Caller
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.updates import Viewer
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights_protocol.codec import decode_command
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.commands import (
    AskHint,
    Command,
    Draw,
    Hello,
    Look,
    Pass,
    Ping,
    Play,
    React,
    Ready,
    Say,
    Start,
)
from crazy_eights_protocol.messages import Error, Pong
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway

_INBOX_FRAMES = 32

log = logging.getLogger(__name__)


class Visitor:
    def __init__(self, node: Node, link: Link, typed_code: str, address: str) -> None:
        self._node = node
        self._services = node.services
        self._link = link
        self._code = read_code(typed_code)
        self._address = address
        self._viewer = Viewer("", compact=False)  # until its hello
        self._room: LiveRoom | None = None
        self._inbox: list[bytes | str] = []
        self._command: Command | None = None  # the one that is being answered
        self._has_allowance = False  # is known to have, as it has spent none since it was checked
        self._reading = False
        self._hung_up = False
        self._gone = False
        node.admission.enter(link, address)

    def receive(self, frame: bytes | str) -> None:
        self._inbox.append(frame)
        if len(self._inbox) == 1:
            self._services.gatherer.add(self._read_on)
        elif len(self._inbox) == _INBOX_FRAMES:
            self._link.hold()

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
            except Exception:
                log.exception("A command failed")
                self._finish(fault())
        self._reading = False
        if self._gone and self._command is None and self._room:
            room, self._room = self._room, None
            room.depart(self._link)

    def _read(self, frame: bytes | str) -> None:
        room, admission = self._room, self._node.admission
        self._command = command = decode_command(frame)
        if not self._has_allowance:
            admission.check_rate(self._link)
        if room is not None and self._link not in room.table.viewers:
            self._hung_up, self._command = True, None  # The room has already closed this socket.
        elif room is None:
            if not isinstance(command, Hello):
                raise Refusal("bad_message", "The first frame must be a hello.")
            admission.greeted(self._link, self._address)
            self._start(self._enter(command))
        elif isinstance(command, (Play, Draw, Pass)):
            room.move(self._viewer, command, self._moved)
        elif isinstance(command, Ready):
            room.ready(self._viewer, command, self._finish)
        elif isinstance(command, Hello):
            raise Refusal("bad_message", "This socket has already said hello.")
        elif isinstance(command, Ping):
            self._link.send_frame(pack(Pong()))
            self._finish(None)
        elif isinstance(command, Look):
            room.look(self._link, command.seat)
            self._finish(None)
        elif isinstance(command, Start):
            self._start(self._deal(room, command))
        else:
            if isinstance(command, React):
                admission.count_reaction(self._code, self._viewer.identity)
            elif isinstance(command, Say):
                admission.count_line(self._code, self._viewer.identity)
            done = self._hint if isinstance(command, AskHint) else self._finish
            room.command(self._viewer, command, done)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def answered_whatever_happens() -> None:
            try:
                await work
            except (Refusal, *STORE_ERRORS):
                # A client that is told `unavailable` waits for a sync.
                if self._room and self._link in self._room.table.viewers:
                    self._room.lose_redis()
                self._finish(unavailable())
            except Exception:
                log.exception("A command failed")
                self._finish(fault())

        self._services.tasks.start(answered_whatever_happens())

    async def _enter(self, hello: Hello) -> None:
        if self._code is None:
            await self._miss()
            return
        services = self._services
        try:
            caller = await services.hooks.caller(hello, services.site.strangers_may_type)
        except TurnedAway as no:
            self._finish(no)
            return
        self._viewer = Viewer(caller.identity, hello.compact, caller.device)
        room = self._node.room(self._code)
        room.submit(Request(partial(self._arrive, room, caller), partial(self._entered, room)))

    def _arrive(self, live: LiveRoom, caller: Caller, room: Room) -> Change:
        services = self._services
        if room.seat_of(self._viewer.identity) is None:
            self._node.admission.check_stranger(self._address)
        return live.table.arrive(room, caller, services.limits.watchers, services.moment())

    async def _miss(self) -> None:
        self._finish(await self._node.admission.why_no_room(self._code, self._address))

    def _entered(self, room: LiveRoom, no: No | None) -> None:
        if no and no.code == Close.NO_ROOM:
            self._start(self._miss())
            return
        if no is None:
            self._room = room
            room.admit(self._link, self._viewer)
            for frame in self._services.hooks.greetings():
                self._link.send_frame(frame)
        self._finish(no)

    def _moved(self, no: No | None) -> None:
        if no is None:  # The game itself paces these, so they count against no limit.
            self._command, self._has_allowance = None, True
            if self._inbox or self._gone:
                self._read_on()
        else:
            self._finish(no)

    async def _deal(self, room: LiveRoom, start: Start) -> None:
        shown, identity = room.shown, self._viewer.identity
        amend = shown and await self._services.hooks.before_deal(shown.room, identity)

        def decide(stored: Room) -> Change:
            stored = amend(stored) if amend else stored
            return room.table.decide(stored, self._viewer, start, self._services.moment())

        if self._link in room.table.viewers:
            room.submit(Request(decide, self._finish))
        else:  # The room closed this socket meanwhile, and may itself be closed.
            self._finish(None)

    def _hint(self, no: No | None) -> None:
        if no is None and self._room and self._room.shown:
            self._start(self._send_hint(self._room, self._room.shown.room))
        else:
            self._finish(no)

    async def _send_hint(self, live: LiveRoom, room: Room) -> None:
        self._link.send_frame(pack(await live.hint(room)))
        self._finish(None)

    def _finish(self, no: No | None) -> None:
        command, self._command, self._has_allowance = self._command, None, False
        admission = self._node.admission
        if no and self._room is None:
            no = admission.why_not(no)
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
