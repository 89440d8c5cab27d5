"""Facts in their stored form: a msgpack array of one short array each, which grows at its end."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import msgspec
from msgspec.structs import astuple

from crazy_eights.game.state import Deal, Fact, Rotation, Swap
from crazy_eights_protocol import events

# A kind is stored as its position here, so add new ones last.
_KINDS: tuple[type[Fact], ...] = (
    Deal,
    events.Played,
    events.Drew,
    events.Passed,
    events.Skipped,
    events.LastCard,
    events.MissedCall,
    events.Reversed,
    events.Reshuffled,
    events.RoundOver,
    events.MatchOver,
    events.Reacted,
    events.Joined,
    events.Sat,
    events.Stood,
    events.Left,
    events.Removed,
    events.StandIn,
    events.Paused,
    events.Resumed,
    events.HostChanged,
    events.Levelled,
    events.Said,
    events.WentOut,
    Swap,
    Rotation,
)
_NUMBER = {kind: number for number, kind in enumerate(_KINDS)}
_ARRAY_32 = b"\xdd"  # The count follows in four bytes, however small it is.
_ROWS_AT = 5

_Plain: TypeAlias = int | str | bool | None
_Field: TypeAlias = _Plain | tuple[_Plain | tuple[_Plain, ...], ...]
_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[tuple[int, tuple[_Field, ...]]]).decode


@lru_cache(maxsize=4096)
def _longer(header: bytes, by: int) -> bytes:
    return _ARRAY_32 + (int.from_bytes(header[1:]) + by).to_bytes(4)


def write_facts(facts: Sequence[Fact], after: bytes = b"") -> bytes:
    """The log `after`, with these added. No bytes are an empty log."""
    log = _longer(after[:_ROWS_AT], len(facts)) + after[_ROWS_AT:]
    for fact in facts:
        log += _encode((_NUMBER[type(fact)], astuple(fact)))
    return log


def last_facts(log: bytes, before: bytes, count: int) -> bytes:
    """The `count` facts by which `log` is longer than `before`, as a log of their own."""
    return _longer(b"", count) + log[len(before) :]


def read_facts(log: bytes) -> list[Fact]:
    rows = _decode(log) if log else ()
    return [_KINDS[number](*fields) for number, fields in rows]  # type: ignore[arg-type]
