"""A finished round as its room keeps it: a fifth of the size of the record made from it."""

import msgspec
from msgspec import Struct

from crazy_eights.records.write import write_record
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.state import Room
from crazy_eights_protocol.settings import Rules


class _Finished(Struct, array_like=True):
    rules: Rules
    names: list[str]
    log: bytes


def round_finished(before: Room, after: Room) -> tuple[int, bytes] | None:
    """The number and stored form of the round that this change ended, if it ended one."""
    game, settings = after.game, after.table.settings
    if game is None or not game.round.ending or game is before.game or after.in_lobby:
        return None
    if settings.lesson:  # Arranged hands follow from no seed, so there is nothing to prove.
        return None
    names = [sitter.name for sitter in after.table.seats if sitter]
    return game.round_number, msgspec.msgpack.encode(_Finished(settings.rules, names, after.log))


def record_json(stored: bytes) -> bytes:
    finished = msgspec.msgpack.decode(stored, type=_Finished)
    return write_record(finished.rules, finished.names, read_facts(finished.log))
