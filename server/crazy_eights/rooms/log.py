"""Facts in their stored form: one short msgpack array each, joined end to end."""

from collections.abc import Iterable

import msgpack
import msgspec
from msgspec.structs import astuple

from crazy_eights.game.state import Deal, Fact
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
)
_NUMBER = {kind: number for number, kind in enumerate(_KINDS)}
_encode = msgspec.msgpack.Encoder().encode


def write_facts(facts: Iterable[Fact]) -> bytes:
    log = b""
    for fact in facts:
        log += _encode((_NUMBER[type(fact)], astuple(fact)))
    return log


def read_facts(log: bytes) -> list[Fact]:
    rows = msgpack.Unpacker(use_list=False, read_size=len(log) + 1)
    rows.feed(log)
    return [_KINDS[number](*fields) for number, fields in rows]
