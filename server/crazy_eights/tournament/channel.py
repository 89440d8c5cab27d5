"""Messages between a referee and a bot, over a socket.

multiprocessing's own connection takes more calls for a message than a simple bot does for a move.
"""

import struct
import sys
from socket import SO_RCVTIMEO, SO_SNDTIMEO, SOL_SOCKET, socket

_HEADER = 4
_USUAL_LIMIT = 2**14
# What a read or a write raises when it has waited too long.
TOO_SLOW = (TimeoutError, BlockingIOError)


class Channel:
    def __init__(self, link: socket) -> None:
        self.link, self._unread = link, b""

    def limit_waits(self, seconds: float) -> None:
        if sys.platform == "linux":
            # The kernel's own limit, since Python's costs a poll before each read and write.
            limit = struct.pack("ll", *divmod(round(seconds * 10**6), 10**6))
            for option in (SO_RCVTIMEO, SO_SNDTIMEO):
                self.link.setsockopt(SOL_SOCKET, option, limit)
        else:
            self.link.settimeout(seconds)

    def send(self, message: bytes) -> None:
        self.link.sendall(len(message).to_bytes(_HEADER) + message)

    def receive(self) -> bytes:
        """Raises EOFError if the other side has gone."""
        data = self._unread or self.link.recv(_USUAL_LIMIT)
        while len(data) < (end := _HEADER + int.from_bytes(data[:_HEADER])):
            if not (more := self.link.recv(_USUAL_LIMIT)):
                raise EOFError
            data += more
        self._unread = data[end:]
        return data[_HEADER:end]
