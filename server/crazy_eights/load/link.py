"""One person's socket, and the table as it was last shown to them."""

import socket
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from crazy_eights_protocol.codec import decode_message, encode
from crazy_eights_protocol.commands import Command, Hello, Leave
from crazy_eights_protocol.messages import Message, Update, Waiting
from crazy_eights_protocol.patches import Patcher
from crazy_eights_protocol.views import GameView, RoomView


class Fault(Exception):
    """The server let a player down. Locust groups failures by their text, so it names no room."""


class Link:
    """Unlike the protocol's own client it mends nothing, since faults are what it is here for."""

    room: RoomView  # from `open` on
    _socket: ClientConnection

    def __init__(self, url: str, hello: Hello, patience_s: float) -> None:
        self.game: GameView | None = None
        self._url, self._hello, self._patience_s = url, hello, patience_s
        self._version: int | None = None
        self._connected = False
        self._closing = ExitStack()

    def open(self) -> None:
        """Returns once the table has been shown."""
        try:
            self._socket = self._closing.enter_context(
                connect(
                    self._url,
                    compression=None,
                    proxy=None,
                    open_timeout=self._patience_s,
                    ping_interval=None,
                    close_timeout=1,
                )
            )
        except (OSError, WebSocketException) as error:
            raise Fault(f"could not connect: {error}") from None
        self._connected, self._patcher = True, Patcher()
        self.send(self._hello)
        first = self.receive(self._patience_s)
        if not (isinstance(first, Update) and first.sync):
            raise Fault("hello was not answered with the table")

    def send(self, command: Command) -> None:
        # The next `receive` reports a closed socket, with its code.
        with suppress(ConnectionClosed):
            self._socket.send(encode(command))

    def receive(self, within_s: float) -> Message | None:
        """None if nothing came."""
        try:
            frame = self._socket.recv(max(0, within_s), decode=False)
        except TimeoutError:
            return None
        except ConnectionClosed as closed:
            raise Fault(f"connection lost: {closed.rcvd or 'no close code'}") from None
        message = decode_message(frame, self._patcher)
        if isinstance(message, Waiting):
            raise Fault("the server cannot reach Redis")
        if isinstance(message, Update):
            if not message.sync and message.v - 1 != self._version:
                raise Fault("version gap")
            if self.game and message.game and message.game.step < self.game.step:
                raise Fault("the game went backwards")
            self._version, self.room, self.game = message.v, message.room or self.room, message.game
        return message

    def drop(self) -> None:
        """With no goodbye, like a phone whose browser is put to sleep."""
        with suppress(OSError):
            self._socket.socket.shutdown(socket.SHUT_RDWR)
        self._closing.close()

    def leave(self) -> None:
        """Gives the seat to a bot, so that nobody is kept waiting."""
        if self._connected:
            self.send(Leave())
        self._closing.close()
