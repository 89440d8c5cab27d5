"""A seat at a live table, for a program."""

import asyncio
import secrets
from http.client import HTTPException
from random import Random
from typing import Any, Self
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec

from crazy_eights_protocol.api import Refused, RoomCreated
from crazy_eights_protocol.commands import Command, Hello, Leave, Move, Ready, Start
from crazy_eights_protocol.connection import Connection
from crazy_eights_protocol.events import Dealt, Event, Reacted, Said
from crazy_eights_protocol.links import Link, read_link
from crazy_eights_protocol.messages import Error, Message, Update
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.strategy import Strategy, ask, illegal
from crazy_eights_protocol.views import GameView, RoomView, Sight

RESEND_AFTER_S = 0.5
_HTTP_TIMEOUT_S = 10


class Client:
    """Use it with `async with`, which takes a seat and in the end gives it up.

    A room's link joins that room. A server's link opens a new room there with `settings`, the body
    of `POST /api/rooms`. A lost connection is tried again for `patience_s`.
    """

    room: RoomView
    game: GameView | None

    def __init__(
        self,
        url: str,
        name: str = "Bot",
        *,
        settings: dict[str, Any] | None = None,
        token: str | None = None,
        patience_s: float = 300,
    ) -> None:
        self._link = read_link(url)
        self._opens_room = self._link.code is None
        if settings and not self._opens_room:
            raise ValueError("Settings are for a new room: give the server's link, not a room's.")
        self._settings, self._patience_s = settings or {}, patience_s
        self._hello = Hello(1, token or secrets.token_urlsafe(24), name, agent=True, compact=True)
        self._events: list[Event] = []
        self._chosen: Move | None = None

    @property
    def url(self) -> str:
        """The room's link, for people to join or watch."""
        return self._link.page

    @property
    def sight(self) -> Sight | None:
        """What a strategy is given, or None unless this seat may move."""
        game, seat = self.game, self.room.you
        if game is None or game.legal is None or game.paused or seat is None:
            return None
        return Sight(seat, self.room.settings.rules, game, game.legal, list(self._events))

    async def __aenter__(self) -> Self:
        if self._link.code is None:
            code = await asyncio.to_thread(self._open_room)
            self._link = Link(self._link.server, code)
        self._connection = Connection(self._link.socket, self._hello, self._patience_s)
        try:
            while not isinstance(await self.receive(), Update):
                pass
        except BaseException:
            await self._connection.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.send(Leave())
        await self._connection.close()

    async def send(self, command: Command) -> None:
        """Sends once. If the connection is lost, a sync will show whether it arrived."""
        await self._connection.send(command)

    async def receive(self) -> Message:
        """The next message, once `room`, `game` and `sight` have taken it in."""
        message = await self._connection.receive()
        if isinstance(message, Update):
            self.room, self.game = message.room or self.room, message.game
            if message.sync:
                self._events = []
            for event in message.events:
                if isinstance(event, Dealt):
                    self._events = []
                if not isinstance(event, (Reacted, Said)):
                    self._events.append(event)
        return message

    async def play_match(self, strategy: Strategy, chance: Random | None = None) -> GameView:
        """Plays until a match ends with this client in a seat, and returns the table then.

        It deals in a room that it opened, and elsewhere waits for a seat and for the host.
        """
        chance = chance or Random()
        ended = self.game.match if self.game and self.game.phase == "match_over" else None
        sent = None
        while True:
            game = self.game
            seated = self.room.you is not None
            if game and game.phase == "match_over" and game.match != ended and seated:
                return game
            # Worked out from the table, and tied to its step or round, so it is safe to repeat.
            due = await self._due(strategy, chance)
            if due and due != sent:
                await self.send(due)
            sent = due
            message = await self.receive()
            if isinstance(message, Update) and message.sync:
                sent = None
            elif isinstance(message, Error):
                if message.code in ("rate_limited", "unavailable"):
                    await asyncio.sleep(RESEND_AFTER_S)
                    sent = None
                elif message.code == "illegal_move" and isinstance(sent, Move) and self.sight:
                    raise illegal(self.sight, sent, message.message)
                elif message.code == "bad_message":
                    raise Refusal(message.code, message.message)

    async def _due(self, strategy: Strategy, chance: Random) -> Command | None:
        if sight := self.sight:
            if self._chosen is None or self._chosen.step != sight.game.step:
                # In a thread, so that a slow strategy does not look like a dead link.
                self._chosen = await asyncio.to_thread(ask, strategy, sight, chance)
            return self._chosen
        if self.room.you is None:
            return None
        if self.game is None:
            return Start() if self._opens_room else None
        return Ready(self.game.round) if self.game.result else None

    def _open_room(self) -> str:
        url = f"{self._link.server}/api/rooms"
        headers = {
            "Authorization": f"Bearer {self._hello.token}",
            "Content-Type": "application/json",
        }
        request = Request(url, msgspec.json.encode(self._settings), headers)
        try:
            try:
                with urlopen(request, timeout=_HTTP_TIMEOUT_S) as answer:
                    return msgspec.json.decode(answer.read(), type=RoomCreated).code
            except HTTPError as answer:
                with answer:
                    problem = msgspec.json.decode(answer.read(), type=Refused).error
                raise Refusal(problem.code, problem.message) from None
        except (msgspec.DecodeError, HTTPException):
            raise ConnectionError(f"{url} does not answer as a Crazy Eights server.") from None
        except OSError as error:
            raise ConnectionError(f"Cannot reach {url}: {error}") from error
