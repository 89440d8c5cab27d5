"""Checks decoded data against a message type, and says in words what is wrong with it."""

import json
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from crazy_eights_protocol.refusals import Refusal

T = TypeVar("T")

_QUOTED_LENGTH = 40
_PATH = re.compile(r" - at (?:`key` in )?`\$([\w.\[\]]*)`$")
_NAMED_FIELD = re.compile(r"Object (missing required|contains unknown) field `(.*)`", re.DOTALL)

type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def validate(data: object, kind: type[T]) -> T:
    """Raises a `bad_message` Refusal that names the field and what it accepts."""
    try:
        return msgspec.convert(data, kind, builtin_types=(bytes,))
    except msgspec.ValidationError as error:
        raise Refusal("bad_message", _explain(str(error), data, type_info(kind))) from None
    except UnicodeEncodeError:
        raise Refusal("bad_message", "Text must be valid Unicode.") from None


def as_builtins(message: object) -> Any:
    return msgspec.to_builtins(message, enc_hook=_from_numpy)


def _from_numpy(value: Any) -> Any:
    """Bots choose with numpy, whose strings, numbers and arrays are not Python's own."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"A {type(value).__name__} cannot be sent.")
    return value.tolist()


def struct_for(data: object, kind: inspect.Type) -> inspect.StructType | None:
    """The struct among `kind` that `data` claims to be."""
    if not isinstance(data, dict):
        return None
    for option in options(kind):
        if isinstance(option, inspect.StructType) and data.get(option.tag_field) == option.tag:
            return option
    return None


def _explain(error: str, data: Any, kind: inspect.Type, within: Sequence[str] = ()) -> str:
    at = _PATH.search(error)
    path = re.findall(r"\.(\w+)", at[1]) if at else []
    for depth, name in enumerate(path):
        struct = struct_for(data, kind)
        if struct is None:
            path = path[:depth]
            break
        kind = next((f.type for f in struct.fields if f.encode_name == name), kind)
        data = data[name]
    path = [*within, *path]
    if fault := _explain_entry(error, data, kind, path):
        return fault
    struct = struct_for(data, kind)
    named = _NAMED_FIELD.match(error[: at.start()] if at else error)
    if struct and named:
        fields = {field.encode_name: field.type for field in struct.fields}
        where = ".".join([*path, named[2][:_QUOTED_LENGTH]])
        if named[2] in fields:
            return f"{where} is missing; it must be {_accepts(fields[named[2]])}."
        return f"Unknown key {where!r}; the keys are {', '.join(fields)}."
    return f"{'.'.join(path) or 'The message'} must be {_accepts(kind)}."


def _explain_entry(error: str, data: Any, kind: inspect.Type, path: list[str]) -> str | None:
    """For a map of structs, since msgspec does not say which of its entries is wrong."""
    mapping = next((each for each in options(kind) if isinstance(each, inspect.DictType)), None)
    if not (mapping and isinstance(mapping.value_type, inspect.StructType)):
        return None
    if "`key` in" in error:
        return f"Each key of {'.'.join(path)} must be {_accepts(mapping.key_type)}."
    for key, value in data.items() if isinstance(data, dict) else ():
        try:
            msgspec.convert(value, mapping.value_type.cls)
        except msgspec.ValidationError as fault:
            return _explain(str(fault), value, mapping.value_type, [*path, key])
    return None


def options(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    return kind.types if isinstance(kind, inspect.UnionType) else (kind,)


def _accepts(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case inspect.UnionType(types=(inspect.StructType(tag_field=str(tag)), *_)):
            tags = [str(each.tag) for each in kind.types if isinstance(each, inspect.StructType)]
            return f"a map whose {tag} is one of {', '.join(tags)}"
        case inspect.UnionType():
            return " or ".join(map(_accepts, kind.types))
        case inspect.LiteralType():
            return " or ".join(map(json.dumps, kind.values))
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"a whole number from {least} to {most}"
        case inspect.StrType(max_length=int(most)):
            return f"text of at most {most} characters"
        case inspect.CollectionType():
            size = f" of at most {kind.max_length}" if kind.max_length else ""
            return f"a list{size}, each {_accepts(kind.item_type)}"
    return _PLAIN_WORDS.get(type(kind), "a map with string keys")


_PLAIN_WORDS: dict[type, str] = {
    inspect.BoolType: "true or false",
    inspect.IntType: "a whole number",
    inspect.NoneType: "null",
    inspect.StrType: "text",
}
