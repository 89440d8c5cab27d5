"""Arbitrary commands and frames."""

import msgpack
from msgspec import inspect

from crazy_eights.game.cards import DECK
from crazy_eights_protocol.commands import Command
from crazy_eights_protocol.validation import type_info

NAMES = [
    "",
    " ",
    "Ann",
    "ann",
    "Ann 2",
    "Nova",
    "\0",
    "\u202e",
    "👩‍👩‍👧" * 30,
    "e" + "\u0301" * 900,
]
_TEXTS = {
    "face": ["fox"],
    "card": DECK,
    "also": DECK,
    "token": ["t" * 22],
    "daily": ["today", "2026-02-30"],
}


def any_value(kind, chance, name=""):
    """Read off the protocol's own types, so that a new command or field is covered unasked."""
    match kind:
        case inspect.Metadata():
            return any_value(kind.type, chance, name)
        case inspect.UnionType():
            return any_value(chance.choice(kind.types), chance, name)
        case inspect.StructType():
            given = [field for field in kind.fields if field.required or chance.random() < 0.25]
            fields = {each.encode_name: any_value(each.type, chance, each.name) for each in given}
            return fields | ({kind.tag_field: kind.tag} if kind.tag else {})
        case inspect.CollectionType():
            return [any_value(kind.item_type, chance, name) for _ in range(chance.randrange(4))]
        case inspect.DictType():
            keys = chance.sample(["8", "2", "J", "QS", "X"], chance.randrange(4))
            return {key: any_value(kind.value_type, chance, name) for key in keys}
        case inspect.LiteralType():
            return chance.choice(kind.values)
        case inspect.IntType():
            least, most = (kind.ge, kind.le) if kind.le else (kind.gt + 1, kind.lt - 1)
            return chance.choice([least, most, chance.randint(least, most)])
        case inspect.StrType():
            return chance.choice(_TEXTS.get(name, NAMES))
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.NoneType():
            return None
    raise NotImplementedError(kind)


def any_command(chance, step=0, round_number=0):
    """Well formed, and mostly for the current step or round, so as to get past `stale`."""
    command = any_value(type_info(Command), chance)
    current = {"step": step, "round": round_number, "person": chance.randrange(3)}
    return command | {key: current[key] for key in current.keys() & command if chance.randrange(9)}


def any_bytes(chance):
    """Noise, or a command that has had an accident."""
    command = any_command(chance)
    if chance.random() < 0.3:
        odd = [None, -1, 2**64 - 1, 1.5, b"8H", "8H", [[]], {"t": {}}, msgpack.Timestamp(0)]
        return msgpack.packb(command | {chance.choice([*command, b"t", ""]): chance.choice(odd)})
    frame = bytearray(msgpack.packb(command) if chance.random() < 0.9 else b"\0")
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(frame) + 1)
        frame[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
    return bytes(frame)
