"""Messages between a referee and a bot, which take turns to speak.

multiprocessing's own connection takes more calls for a message than a simple bot does for a move.
"""

from socket import socket

_HEADER = 4
_USUAL_LIMIT = 2**14


def send(link: socket, message: bytes) -> None:
    link.sendall(len(message).to_bytes(_HEADER) + message)


def receive(link: socket) -> bytes:
    """Raises EOFError if the other side has gone, and TimeoutError as the socket is set to."""
    data = b""
    while len(data) < _HEADER + int.from_bytes(data[:_HEADER]):
        if not (more := link.recv(_USUAL_LIMIT)):
            raise EOFError
        data += more
    return data[_HEADER:]
