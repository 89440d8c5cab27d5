"""One room's socket, which comes back by itself when it is lost."""

import asyncio
import contextlib
import logging
from random import uniform
from time import monotonic

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from crazy_eights_protocol.codec import decode_message, encode
from crazy_eights_protocol.commands import Command, Hello
from crazy_eights_protocol.messages import Message, Update
from crazy_eights_protocol.patches import Patcher
from crazy_eights_protocol.refusals import Close, TurnedAway

FIRST_RETRY_S = 0.2
LONGEST_RETRY_S = 5
_PING_S = 10
# A sync repeats the round's events, of which there can be many thousands.
_MAX_MESSAGE_BYTES = 8 * 2**20

log = logging.getLogger(__name__)


class Connection:
    def __init__(self, url: str, hello: Hello, patience_s: float) -> None:
        self._url, self._hello, self._patience_s = url, hello, patience_s
        self._socket: ClientConnection | None = None
        self._version: int | None = None
        # Each socket begins with a whole update, so one patcher serves them all.
        self._patcher = Patcher()

    async def send(self, command: Command) -> None:
        """A command for a lost socket is dropped: the sync that follows shows what is so."""
        if self._socket:
            with contextlib.suppress(ConnectionClosed):
                await self._socket.send(encode(command))

    async def receive(self) -> Message:
        """Raises TurnedAway, or ConnectionError if the server never answered or stays away."""
        lost_at, retry_s = None, FIRST_RETRY_S
        while True:
            try:
                return await self._next_message()
            except (OSError, WebSocketException) as error:
                await self.close()
                closed = error.rcvd if isinstance(error, ConnectionClosed) else None
                if closed and _is_final(closed.code):
                    reason = closed.reason or f"The server closed the socket with {closed.code}."
                    raise TurnedAway(closed.code, reason) from None
                if lost_at is None:
                    lost_at = monotonic()
                    if self._version is not None:
                        log.warning("Lost the connection; reconnecting.")
                # A first try that nobody answers is more likely a wrong address than an outage.
                wrong_address = self._version is None and closed is None
                if wrong_address or monotonic() - lost_at >= self._patience_s:
                    raise ConnectionError(f"Cannot reach {self._url}: {error}") from error
            await asyncio.sleep(uniform(retry_s / 2, retry_s))
            retry_s = min(2 * retry_s, LONGEST_RETRY_S)

    async def close(self) -> None:
        socket, self._socket = self._socket, None
        if socket:
            await socket.close()

    async def _next_message(self) -> Message:
        if self._socket is None:
            self._socket = await connect(
                self._url,
                compression=None,
                ping_interval=_PING_S,
                ping_timeout=_PING_S,
                close_timeout=1,
                max_size=_MAX_MESSAGE_BYTES,
            )
            await self._socket.send(encode(self._hello))
        message = None
        while message is None:
            message = decode_message(await self._socket.recv(decode=False), self._patcher)
        if isinstance(message, Update):
            if not message.sync and message.v - 1 != self._version:
                raise ConnectionError("an update went missing")
            self._version = message.v
        return message


def _is_final(code: int) -> bool:
    return code in (Close.LEFT, Close.TOO_LARGE) or 4400 <= code <= 4499
