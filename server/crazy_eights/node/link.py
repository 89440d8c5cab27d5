"""What a node needs of a socket."""

from typing import Protocol

import msgspec

# Writes what the codec's `encode` writes, without building dictionaries on the way.
pack = msgspec.msgpack.Encoder().encode


class Link(Protocol):
    """No call waits or raises: a link that is closed, or too far behind, drops what it is sent."""

    def send_frame(self, frame: bytes) -> None: ...

    def hang_up(self, code: int, reason: str) -> None: ...

    def hold(self) -> None:
        """Stop reading until `release`."""

    def release(self) -> None: ...
