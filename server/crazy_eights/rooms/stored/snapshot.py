"""A room as Redis holds it: a snapshot, and an entry for each ordinary move since.

Every entry is the format (2 bytes), a head (16 bytes), then msgpack. The head is the version and
the id of the commit that made it. Comparing both tells a room from another of the same version
that was made after Redis lost writes. Older formats are read by `migrations/rooms.py`.
"""

import zlib
from collections.abc import Sequence
from typing import TypeAlias

import msgspec
from msgspec import Struct

from crazy_eights.game.match import make_move
from crazy_eights.game.state import Fact, Swap
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.log import last_facts, read_facts, write_facts
from crazy_eights.rooms.moves import after_move
from crazy_eights.rooms.phases import live_game
from crazy_eights.rooms.state import Room
from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.events import MissedCall, Passed, Played
from crazy_eights_protocol.refusals import Refusal

FORMAT = 3
ID_BYTES = 8

_FORMAT_BYTES = FORMAT.to_bytes(2)
_IDS_KEPT = 8
_OLDER_IDS_BYTES = ID_BYTES * (_IDS_KEPT - 1)
# A snapshot holds the round's log, so a long round waits longer for the next.
_FEWEST_MOVES_BETWEEN_SNAPSHOTS = 64
_LOG_BYTES_PER_FURTHER_MOVE = 64

# The snapshot, then the moves.
Entries: TypeAlias = Sequence[bytes]


class NewerFormat(Exception):
    """A later release wrote this room. Writing it back would erase what that release added."""


class Damaged(Exception):
    """What is stored is no room."""


class Revision(Struct, frozen=True, gc=False):
    """One version of a room."""

    version: int
    lineage: bytes  # the ids of the last few commits, this one last
    room: Room
    moves: int = 0  # entries since the snapshot

    @property
    def head(self) -> bytes:
        return self.version.to_bytes(8) + self.lineage[-ID_BYTES:]

    def includes(self, head: bytes) -> bool:
        """Whether this is the commit with that head, or a recent descendant of it."""
        return head[-ID_BYTES:] in self.lineage

    def next(self, room: Room, commit_id: bytes, moves: int) -> "Revision":
        return Revision(self.version + 1, self.lineage[-_OLDER_IDS_BYTES:] + commit_id, room, moves)


class _Snapshot(Struct, array_like=True, gc=False, tag=0):
    lineage: bytes
    facts: bytes  # of this commit
    room: Room


class _Moved(Struct, array_like=True, gc=False, tag=1):
    parent: bytes
    at_ms: int
    facts: bytes


class _Deflated(Struct, array_like=True, gc=False, tag=2):
    """A snapshot that may lie untouched for weeks."""

    snapshot: bytes


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(_Snapshot | _Moved | _Deflated).decode


def write_change(base: Revision, change: Change, commit_id: bytes) -> tuple[Revision, bytes]:
    """The revision that the change makes, and its entry."""
    room = change.room
    most = _FEWEST_MOVES_BETWEEN_SNAPSHOTS + len(room.log) // _LOG_BYTES_PER_FURTHER_MOVE
    if change.scope == "room" or base.moves >= most:
        revision = base.next(room, commit_id, 0)
        return revision, write_snapshot(revision, change.facts)
    revision = base.next(room, commit_id, base.moves + 1)
    facts = last_facts(room.log, base.room.log, len(change.facts))
    moved = _Moved(base.lineage[-ID_BYTES:], room.moved_ms, facts)
    return revision, _FORMAT_BYTES + revision.head + _encode(moved)


def write_snapshot(revision: Revision, facts: Sequence[Fact] = ()) -> bytes:
    room = revision.room
    body = _encode(_Snapshot(revision.lineage, write_facts(facts), room))
    if not room.nodes() or (room.phase == "match_over" and len(room.people) == 1):
        body = _encode(_Deflated(zlib.compress(body)))
    return _FORMAT_BYTES + revision.head + body


def read_room(entries: Entries) -> Revision:
    revision = None
    for entry in entries:
        step = read_entry(revision, entry)
        if step is None:
            raise Damaged("a move does not follow the entry before it")
        revision = step[0]
    if revision is None:
        raise Damaged("there is no snapshot")
    return revision


def read_entry(base: Revision | None, entry: bytes) -> tuple[Revision, Change] | None:
    """What the entry makes of `base`; None if it does not follow it. A snapshot needs no base."""
    if entry[:2] > _FORMAT_BYTES:
        raise NewerFormat
    if entry[:2] < _FORMAT_BYTES:
        raise Damaged("it could not be brought up to this format")
    if base and version_of(entry) != base.version + 1:
        return None
    try:
        body = _read_body(entry)
        if isinstance(body, _Moved):
            follows = base and body.parent == base.lineage[-ID_BYTES:]
            return _replay(base, body, head_of(entry)) if base and follows else None
        facts = read_facts(body.facts)
    except (ValueError, IndexError, TypeError, zlib.error, Refusal) as error:
        # The error's own words may quote a room's cards.
        raise Damaged(type(error).__name__) from None
    revision = Revision(version_of(entry), body.lineage, body.room)
    if base and not revision.includes(base.head):
        return None
    return revision, Change(body.room, facts)


def head_of(entry: bytes) -> bytes:
    return entry[2:18]


def version_of(entry: bytes) -> int:
    return int.from_bytes(entry[2:10])


def has_landed(revision: Revision, stored: Entries) -> bool | None:
    """Whether the commit that made it is part of what is stored; None if that was too long ago."""
    if any(head_of(entry) == revision.head for entry in stored):
        return True
    if version_of(stored[0]) - revision.version >= _IDS_KEPT:
        return None
    return version_of(stored[0]) > revision.version and read_room(stored[:1]).includes(
        revision.head
    )


def _read_body(entry: bytes) -> _Snapshot | _Moved:
    body: _Snapshot | _Moved | _Deflated = _decode(entry[18:])
    if isinstance(body, _Deflated):
        return msgspec.msgpack.decode(zlib.decompress(body.snapshot), type=_Snapshot)
    return body


def _replay(base: Revision, moved: _Moved, head: bytes) -> tuple[Revision, Change]:
    """The rules make the move again, and must come to the facts that were stored."""
    game, facts = live_game(base.room), read_facts(moved.facts)
    auto = any(getattr(fact, "auto", False) for fact in facts)
    game, again = make_move(game, base.room.settings.rules, _move_behind(facts, game.step), auto)
    if again != facts:
        raise Damaged("a move has other facts than were stored")
    room = after_move(base.room, game, facts, moved.at_ms)
    return base.next(room, head[-ID_BYTES:], base.moves + 1), Change(room, facts, "move")


def _move_behind(facts: Sequence[Fact], step: int) -> Move:
    first = facts[0]
    if not isinstance(first, Played):
        return Pass(step) if isinstance(first, Passed) else Draw(step)
    also = tuple(fact.card for fact in facts if isinstance(fact, Played) and fact.also)
    called = not any(isinstance(fact, MissedCall) for fact in facts)
    named = next((fact.other for fact in facts if isinstance(fact, Swap)), None)
    return Play(step, first.card, first.suit, also, called, named)
