"""Frames to messages and back: one msgpack map to a frame."""

from collections.abc import Callable
from typing import Any, cast, get_args

import msgpack
import msgspec
from msgspec import inspect

from crazy_eights_protocol.commands import Command, Move, Ready
from crazy_eights_protocol.messages import Message
from crazy_eights_protocol.patches import Patcher
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.validation import as_builtins, options, struct_for, type_info, validate

# A union, which is no class, though msgspec takes it where a class goes.
_COMMAND = cast("type[Command]", Command)
_COMMANDS = {kind.__struct_config__.tag: kind for kind in get_args(Command)}
_UNKNOWN = object()
_decode_usual: Callable[[bytes], Move | Ready] = msgspec.msgpack.Decoder(Move | Ready).decode


def encode(message: Command | Message) -> bytes:
    frame: bytes = msgpack.packb(as_builtins(message))
    return frame


def decode_command(frame: bytes | str) -> Command:
    """Raises a `bad_message` Refusal, which carries the command's `id` if that could be read."""
    if isinstance(frame, str):
        raise Refusal("bad_message", "A frame must be binary msgpack, not text.")
    try:
        return _decode_usual(frame)
    except (ValueError, RecursionError):
        pass  # Any other command, or a fault that is to be put into words.
    try:
        data = msgpack.unpackb(frame, max_ext_len=0)
    except ValueError:
        raise Refusal("bad_message", "A frame must hold exactly one msgpack map.") from None
    try:
        return validate(data, _kind_of(data))
    except Refusal as refusal:
        quoted = data.get("id") if isinstance(data, dict) else None
        if type(quoted) is int and abs(quoted) < 2**53:
            refusal.id = quoted
        raise


def _kind_of(data: object) -> type[Command]:
    """msgspec remembers what it works out about a class, but not about a union."""
    tag = data.get("t") if isinstance(data, dict) else None
    return _COMMANDS.get(tag, _COMMAND) if isinstance(tag, str) else _COMMAND


def decode_message(frame: bytes, patcher: Patcher | None = None) -> Message | None:
    """Reads what a server sent, or None for a kind of message that this release does not know.

    A newer server may send more: unknown fields and events are dropped, unknown values kept.
    A socket that asked for `compact` updates needs a `patcher` of its own.
    """
    data = msgpack.unpackb(frame)
    if patcher:
        data = patcher.whole(data)
    try:
        message = msgspec.convert(data, Message)
    except msgspec.ValidationError:
        message = _known_parts(data, type_info(Message))
    return None if message is _UNKNOWN else cast("Message", message)


def _known_parts(data: Any, kind: inspect.Type) -> Any:
    if isinstance(data, dict):
        for option in options(kind):
            if isinstance(option, inspect.DictType):
                return {key: _known_parts(data[key], option.value_type) for key in data}
        struct = struct_for(data, kind)
        if struct is None:
            return _UNKNOWN
        fields = [field for field in struct.fields if field.encode_name in data]
        return struct.cls(**{f.name: _known_parts(data[f.encode_name], f.type) for f in fields})
    if isinstance(data, list):
        for option in options(kind):
            if isinstance(option, inspect.CollectionType):
                parts = (_known_parts(item, option.item_type) for item in data)
                known = [part for part in parts if part is not _UNKNOWN]
                return known if isinstance(option, inspect.ListType) else tuple(known)
    return data
