"""Reads a log of room formats 1 and 2, in which facts were joined end to end with no count."""

import msgpack

from crazy_eights.rooms.log import read_facts, write_facts


def upgraded_log(old: bytes) -> bytes:
    rows = msgpack.Unpacker(read_size=len(old) + 1)
    rows.feed(old)
    return write_facts(read_facts(msgpack.packb(list(rows))))
