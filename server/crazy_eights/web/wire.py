"""uvicorn's WebSocket connection, with a short path for frames once Starlette has accepted it.

Through ASGI each frame costs a queue, a task switch and two system calls to pause and resume
reading, and a send can wait for ever on a client that has stopped reading. A message that is one
short binary frame, as every move is, is unmasked here; websockets parses all else.
"""

import asyncio
import math
from collections.abc import Callable, Iterable
from typing import Any, cast

from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]  # The compiled one.
from websockets.http11 import Request

from crazy_eights.web.outlet import LONGEST_SHORT_FRAME, Outlet
from crazy_eights_protocol.refusals import Close

EXTENSION = "crazy_eights.wire"

# A socket gets this many read in one turn of the event loop, so a flood holds up no other table.
_FRAMES_PER_TURN = 16
_SWEPT_AT_ONCE = 200
_SWEEP_PAUSE_S = 0.005
_CLOSE_WAIT_S = 5.0
_MAX_REASON_BYTES = 123

_WHOLE_BINARY = 0x82
_MASKED = 0x80
_SHORT_HEADER_BYTES = 6
_NEVER_AWAITED = asyncio.Event()


class _Farewell:
    """Stands in for the ASGI queue, in which uvicorn now puts only news of the socket's end."""

    __slots__ = ("_gone",)

    def __init__(self, gone: Callable[[], None]) -> None:
        self._gone: Callable[[], None] | None = gone

    def put_nowait(self, disconnect: object) -> None:
        if self._gone:
            asyncio.get_running_loop().call_soon(self._gone)
            self._gone = None


class Wire(WebSocketsSansIOProtocol):
    """The route finds it among its scope's extensions."""

    # All that a frame touches, uvicorn's included, is kept out of a large and cold dictionary.
    __slots__ = (
        *("heard_at", "_held", "_listener", "_outlet", "_rest_of_frame", "_unread"),
        *("close_sent", "config", "frames", "handshake_initiated", "loop", "transport"),
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._listener: Callable[[bytes | str], None] | None = None
        self._outlet: Outlet | None = None
        self._unread = b""
        self._rest_of_frame = 0  # bytes of a frame that websockets has been given the start of
        self._held = False
        self.heard_at = math.inf  # until it is accepted

    def outlet(self) -> Outlet:
        self._outlet = self._outlet or Outlet(self)
        return self._outlet

    def listen(
        self, listener: Callable[[bytes | str], None], gone: Callable[[], None], outbox_bytes: int
    ) -> None:
        """Takes the socket over from its route, which may then return. `gone` is called once."""
        self._listener = listener
        if not self.transport.is_closing():
            self.transport.set_write_buffer_limits(outbox_bytes)
        # What only ASGI needed is most of a socket's memory.
        self.queue, self.writable = cast("Any", _Farewell(gone)), _NEVER_AWAITED
        self.request.headers.clear()
        del self.request, self.response, self.scope

    async def run_asgi(self) -> None:
        try:
            await self.app(self.scope, self.receive, self.send)
        except ClientDisconnected:
            pass
        except Exception:
            self.logger.exception("A socket's route failed")
        if not self._listener:
            self.transport.close()

    def send_close(self, code: int, reason: str) -> None:
        if self.close_sent or self.transport.is_closing():
            return
        self.close_sent = True
        self.stop_keepalive()
        self.conn.send_close(code, reason.encode()[:_MAX_REASON_BYTES].decode(errors="ignore"))
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code, "reason": reason})
        self.close_timer = self.loop.call_later(_CLOSE_WAIT_S, self.transport.abort)
        self.release()

    def hold(self) -> None:
        self._held = True
        self._pause(True)

    def release(self) -> None:
        if self._held:
            self._held = False
            self.loop.call_soon(self._read_on)

    def pause_writing(self) -> None:
        self.loop.call_soon(self.outlet().hang_up, Close.TRY_LATER, "You are too far behind.")

    def schedule_ping(self) -> None:
        """uvicorn calls it at the start and after each pong. `ping_the_quiet` needs no timer."""
        self.heard_at = self.loop.time()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing would first wait to flush, to a peer that is not there.
        self.transport.abort()

    def shutdown(self) -> None:
        # uvicorn would answer a client's close with a second one, and raise: that ends the drain.
        if not self.transport.is_closing():
            super().shutdown()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"wire": self}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Breaks the reference cycles, so that the socket is freed without a full collection.
        self._listener = self._outlet = None
        self.conn.parser.close()

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
        elif self._unread or self._held or not self._read_short_frame(data):
            self._unread += data
            self._read_on()

    def send_receive_event_to_app(self) -> None:
        data, self.frames = b"".join(self.frames), []
        self._deliver(data.decode(errors="replace") if self.curr_msg_data_type == "text" else data)

    def _deliver(self, message: bytes | str) -> None:
        self.heard_at = self.loop.time()
        if self._listener and not self.close_sent:
            self._listener(message)

    def _read_on(self) -> None:
        for _ in range(_FRAMES_PER_TURN):
            if not self._unread or self._held or not self._read_frame():
                if self.read_paused:
                    self._pause(self._held)
                return
        self._pause(True)
        self.loop.call_soon(self._read_on)

    def _read_frame(self) -> bool:
        """False if it must wait for more bytes."""
        data = self._unread
        size = self._rest_of_frame or _frame_size(data)
        if not size or self.transport.is_closing():
            return False
        self._unread = data[size:]
        if not self._read_short_frame(data[:size]):
            self._rest_of_frame = max(0, size - len(data))
            super().data_received(data[:size])
        return True

    def _read_short_frame(self, data: bytes) -> bool:
        """False unless `data` is exactly one short binary message."""
        length = len(data) - _SHORT_HEADER_BYTES
        if self._rest_of_frame or self.frames or not 0 <= length <= LONGEST_SHORT_FRAME:
            return False
        if (
            data[0] != _WHOLE_BINARY
            or data[1] != _MASKED + length
            or length > self.config.ws_max_size
        ):
            return False
        self._deliver(apply_mask(data[_SHORT_HEADER_BYTES:], data[2:_SHORT_HEADER_BYTES]))
        return True

    def _pause(self, paused: bool) -> None:
        if paused != self.read_paused and not self.transport.is_closing():
            self.read_paused = paused
            (self.transport.pause_reading if paused else self.transport.resume_reading)()


async def ping_the_quiet(connections: Iterable[object], for_s: float) -> None:
    """A socket that has just spoken need not be asked whether it is there."""
    since = asyncio.get_running_loop().time() - for_s
    for number, each in enumerate(list(connections), 1):
        if isinstance(each, Wire) and each.heard_at < since and not each.pong_timer:
            each.send_keepalive_ping()
        if number % _SWEPT_AT_ONCE == 0:  # Moves would queue behind a burst of pings and pongs.
            await asyncio.sleep(_SWEEP_PAUSE_S)


def _frame_size(data: bytes) -> int:
    """Of the frame that `data` starts with (RFC 6455, section 5.2), or 0 if that is yet unknown."""
    if len(data) < 2:
        return 0
    mask_bytes, length = 4 if data[1] & _MASKED else 0, data[1] & ~_MASKED
    if length <= LONGEST_SHORT_FRAME:
        return 2 + mask_bytes + length
    start = 4 if length == 126 else 10
    return start + mask_bytes + int.from_bytes(data[2:start]) if len(data) >= start else 0
