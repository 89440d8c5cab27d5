"""Brings a finished round, as its room keeps it, up to today's form as it is read."""

import msgspec

from crazy_eights.migrations.logs import upgraded_log
from crazy_eights.migrations.powers import upgraded_powers
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.stored.finished import FORMAT, write_finished
from crazy_eights_protocol.rules import Rules

# The first two formats had no number, and are told apart by the length of their array.
_FORMAT_1_START = b"\x93"
_FORMAT_2_START = b"\x97"


def upgraded_round(stored: bytes) -> bytes:
    if stored.startswith(_FORMAT_1_START):
        return _from_format_1(stored)
    return _from_format_2(stored) if stored.startswith(_FORMAT_2_START) else stored


def _from_format_1(stored: bytes) -> bytes:
    rules, names, log = msgspec.msgpack.decode(stored, type=tuple[Rules, list[str], bytes])
    return write_finished(rules, names, [], read_facts(upgraded_log(log)))


def _from_format_2(stored: bytes) -> bytes:
    names, identities, options, *play = msgspec.msgpack.decode(stored)
    if "powers" in options:
        options["powers"] = upgraded_powers(options["powers"])
    return msgspec.msgpack.encode([FORMAT, names, identities, options, *play])
