"""Reads a log of room formats 1 and 2, in which facts were joined end to end with no count."""

from crazy_eights.rooms.log import read_facts, write_facts

_PLAYED = 1


def upgraded_log(old: bytes) -> bytes:
    import msgpack  # A browser has none, and no log this old.

    rows = msgpack.Unpacker(read_size=len(old) + 1)
    rows.feed(old)
    facts = [(kind, _played(*fields) if kind == _PLAYED else fields) for kind, fields in rows]
    return write_facts(read_facts(msgpack.packb(facts)))


def _played(
    seat: int, card: str, suit: str, auto: bool, also: bool, wild: bool | None = None
) -> list[object]:
    """`wild` came last, and was left out while it was simply whether the card is an eight."""
    return [seat, card, suit, card[0] == "8" if wild is None else wild, auto, also]
