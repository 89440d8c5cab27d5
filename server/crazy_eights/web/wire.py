"""uvicorn's WebSocket connection, with a short path for frames once Starlette has accepted it.

Through ASGI each frame costs a queue, a task switch and two system calls to pause and resume
reading, and a send can wait for ever on a client that has stopped reading.
"""

from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from crazy_eights_protocol.refusals import Close

EXTENSION = "crazy_eights.wire"

# A socket gets this much read in one turn of the event loop, so a flood holds up no other table.
_BYTES_PER_TURN = 1024
_CLOSE_WAIT_S = 5.0
_MAX_REASON_BYTES = 123


class Wire(WebSocketsSansIOProtocol):
    """A node's Link. The route finds it among its scope's extensions."""

    _listener: Callable[[bytes | str], None] | None = None
    _unread = b""
    _held = False

    def listen(self, listener: Callable[[bytes | str], None], outbox_bytes: int) -> None:
        self._listener = listener
        if not self.transport.is_closing():
            self.transport.set_write_buffer_limits(outbox_bytes)

    def send_frame(self, frame: bytes) -> None:
        if self.close_sent or self.transport.is_closing():
            return
        size = len(frame)
        if size < 126:
            header = b"\x82" + size.to_bytes()
        elif size < 65536:
            header = b"\x82\x7e" + size.to_bytes(2)
        else:
            header = b"\x82\x7f" + size.to_bytes(8)
        self.transport.write(header + frame)

    def hang_up(self, code: int, reason: str) -> None:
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
        self.loop.call_soon(self.hang_up, Close.TRY_LATER, "You are too far behind.")

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing would first wait to flush, to a peer that is not there.
        self.transport.abort()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"wire": self}

    def data_received(self, data: bytes) -> None:
        if len(data) <= _BYTES_PER_TURN and not self._unread:
            super().data_received(data)
        else:
            self._unread += data
            self._read_on()

    def send_receive_event_to_app(self) -> None:
        data, self.frames = b"".join(self.frames), []
        if self._listener and not self.close_sent:
            is_text = self.curr_msg_data_type == "text"
            self._listener(data.decode(errors="replace") if is_text else data)

    def _read_on(self) -> None:
        if self._held or self.transport.is_closing():
            return
        piece, self._unread = self._unread[:_BYTES_PER_TURN], self._unread[_BYTES_PER_TURN:]
        super().data_received(piece)
        self._pause(self._held or bool(self._unread))
        if self._unread:
            self.loop.call_soon(self._read_on)

    def _pause(self, paused: bool) -> None:
        if paused != self.read_paused and not self.transport.is_closing():
            self.read_paused = paused
            (self.transport.pause_reading if paused else self.transport.resume_reading)()
