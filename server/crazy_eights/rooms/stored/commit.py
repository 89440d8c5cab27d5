"""What a node asks Redis to store, and what Redis may answer."""

from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from crazy_eights.rooms.change import Change
from crazy_eights.rooms.stored.snapshot import Entries, Revision


class Commit(Struct, frozen=True, gc=False):
    """Store `entry`, which leads to `revision`, only if the room is still at `base`."""

    base: Revision
    revision: Revision
    entry: bytes
    change: Change


class Outcome(Enum):
    MATCHED = auto()  # The room was as the node had it, so a commit is stored.
    GONE = auto()
    UNKNOWN = auto()


# Entries are the room as Redis holds it, when that is not as the node had it.
Reply: TypeAlias = Outcome | Entries
