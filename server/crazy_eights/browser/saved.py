"""A room as a device keeps it: the forms that Redis holds, so that the same migrations apply."""

from typing import NamedTuple

import msgspec

from crazy_eights.migrations.rooms import upgraded_entry
from crazy_eights.migrations.rounds import upgraded_round
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.stored.snapshot import ID_BYTES, Revision, read_room, write_snapshot

# The one person that a device's rooms know.
YOU = "you"

_NO_LINEAGE = bytes(ID_BYTES)


class Saved(NamedTuple):
    version: int
    room: Room
    rounds: dict[int, bytes]  # the finished ones, by number


def write_saved(saved: Saved) -> bytes:
    snapshot = write_snapshot(Revision(saved.version, _NO_LINEAGE, saved.room))
    return msgspec.msgpack.encode((snapshot, saved.rounds))


def read_saved(stored: bytes) -> Saved:
    snapshot, rounds = msgspec.msgpack.decode(stored, type=tuple[bytes, dict[int, bytes]])
    revision = read_room([upgraded_entry(snapshot)])
    rounds = {number: upgraded_round(each) for number, each in rounds.items()}
    return Saved(revision.version, revision.room, rounds)
