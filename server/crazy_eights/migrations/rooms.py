"""Brings a room's entries up to today's format as they are read.

Nothing is written back: the next change to the room stores a new snapshot, in one commit. An entry
keeps its head, and says its own format, so old and new ones can follow each other.
"""

import zlib

import msgspec

from crazy_eights.migrations import room_format_1
from crazy_eights.migrations.logs import upgraded_log
from crazy_eights.migrations.powers import upgraded_powers
from crazy_eights.rooms.stored.snapshot import FORMAT

_FORMAT_BYTES = FORMAT.to_bytes(2)
_SNAPSHOT, _MOVED, _DEFLATED = range(3)
_SETTINGS, _LOG = 2, 14  # their positions among a room's fields


def upgraded_entry(entry: bytes) -> bytes:
    """One that is damaged is left as it is, for its reader to report."""
    if entry[:2] >= _FORMAT_BYTES:
        return entry
    read = _from_format_1 if entry[:2] == b"\0\1" else _from_format_2
    try:
        return _FORMAT_BYTES + entry[2:18] + msgspec.msgpack.encode(read(entry[18:]))
    except (ValueError, LookupError, TypeError, zlib.error):
        return entry


def _from_format_1(body: bytes) -> list[object]:
    return [_SNAPSHOT, *room_format_1.read_snapshot(body)]


def _from_format_2(body: bytes) -> list[object]:
    kind, *fields = msgspec.msgpack.decode(body)
    if kind == _DEFLATED:
        return _from_format_2(zlib.decompress(fields[0]))
    if kind == _MOVED:
        parent, at_ms, facts = fields
        return [_MOVED, parent, at_ms, upgraded_log(facts)]
    lineage, facts, room = fields
    room[_LOG], rules = upgraded_log(room[_LOG]), room[_SETTINGS]["rules"]
    rules["powers"] = upgraded_powers(rules["powers"])
    return [_SNAPSHOT, lineage, upgraded_log(facts), room]
