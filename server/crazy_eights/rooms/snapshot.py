"""A room as Redis holds it: format (2 bytes), head (16 bytes), then msgpack.

The head is the version and the id of the commit that made it. Comparing both tells a room from
another of the same version that was made after Redis lost writes.
"""

import msgspec
from msgspec import Struct

from crazy_eights.rooms.state import Room

FORMAT = 1
ID_BYTES = 8

_FORMAT_BYTES = FORMAT.to_bytes(2)
_IDS_KEPT = 8


class NewerFormat(Exception):
    """A later release wrote this room. Writing it back would erase what that release added."""


class Snapshot(Struct, frozen=True, array_like=True, gc=False):
    version: int
    lineage: bytes  # the ids of the last few commits, this one last
    news: bytes  # the facts of this commit
    room: Room

    @property
    def head(self) -> bytes:
        return self.version.to_bytes(8) + self.lineage[-ID_BYTES:]

    def next(self, room: Room, news: bytes, commit_id: bytes) -> "Snapshot":
        lineage = self.lineage[-ID_BYTES * (_IDS_KEPT - 1) :] + commit_id
        return Snapshot(self.version + 1, lineage, news, room)

    def includes(self, head: bytes) -> bool:
        """Whether this is the commit with that head, or a recent descendant of it."""
        return head[-ID_BYTES:] in self.lineage

    def follows(self, other: "Snapshot") -> bool:
        return self.version == other.version + 1 and self.includes(other.lineage)


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Snapshot).decode


def write_snapshot(snapshot: Snapshot) -> bytes:
    return _FORMAT_BYTES + snapshot.head + _encode(snapshot)


def read_snapshot(stored: bytes) -> Snapshot:
    if stored[:2] > _FORMAT_BYTES:
        raise NewerFormat
    return _decode(stored[18:])


def head_of(stored: bytes) -> bytes:
    return stored[2:18]
