"""The sending side of a socket: frames are gathered, and written at the end of the loop's turn."""

import asyncio
from functools import lru_cache
from typing import Protocol
from weakref import WeakKeyDictionary

LONGEST_SHORT_FRAME = 125

# For each loop, the outlets that have frames to write.
_WRITERS: "WeakKeyDictionary[asyncio.AbstractEventLoop, list[Outlet]]" = WeakKeyDictionary()


class Connection(Protocol):
    transport: asyncio.Transport

    def send_close(self, code: int, reason: str) -> None: ...

    def hold(self) -> None: ...

    def release(self) -> None: ...


class Outlet:
    """A node's Link. Every call on uvicorn's connection searches a large, cold dictionary."""

    __slots__ = ("_connection", "_hung_up", "_transport", "_unsent", "_writers")

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._transport = connection.transport
        self._writers = _WRITERS.setdefault(asyncio.get_running_loop(), [])
        self._unsent = b""
        self._hung_up = False

    def send_frame(self, frame: bytes) -> None:
        """Written later, with all the others: system calls cost less in a row."""
        if not self._unsent:
            if not self._writers:
                asyncio.get_running_loop().call_soon(_flush_all, self._writers)
            self._writers.append(self)
        self._unsent += _header(len(frame)) + frame

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, b""
        if not (self._hung_up or self._transport.is_closing()):
            self._transport.write(unsent)

    def hang_up(self, code: int, reason: str) -> None:
        self.flush()
        self._hung_up = True
        self._connection.send_close(code, reason)

    def hold(self) -> None:
        self._connection.hold()

    def release(self) -> None:
        self._connection.release()


def _flush_all(writers: list[Outlet]) -> None:
    due = writers.copy()
    writers.clear()
    for outlet in due:
        outlet.flush()


@lru_cache(maxsize=2048)
def _header(size: int) -> bytes:
    if size <= LONGEST_SHORT_FRAME:
        return b"\x82" + size.to_bytes()
    return b"\x82\x7e" + size.to_bytes(2) if size < 65536 else b"\x82\x7f" + size.to_bytes(8)
