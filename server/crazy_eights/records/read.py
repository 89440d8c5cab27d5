"""From the bytes of a file to a record, or to the reason why they are not one."""

import json
import re
from textwrap import shorten
from typing import Literal, TypeAlias

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from crazy_eights.migrations.powers import upgraded_powers
from crazy_eights_protocol.record import (
    MAX_RECORD_BYTES,
    RECORD_FORMAT,
    RECORD_VERSION,
    RoundRecord,
)
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.validation import options, type_info

Fault: TypeAlias = Literal["oversized", "truncated", "foreign", "newer", "malformed", "altered"]

_HEADLINES: dict[Fault, str] = {
    "oversized": "The record is too large",
    "truncated": "The record is truncated",
    "foreign": "This is not a Crazy Eights round record",
    "newer": "The record is from a newer release",
    "malformed": "The record is malformed",
    "altered": "The record has been altered",
}
_QUOTED_LENGTH = 200
# How any release spells an option or a choice. Other spellings are slips, and no sign of one.
_NAME = re.compile("[a-z][a-z0-9_]*")


class BadRecord(Exception):
    def __init__(self, fault: Fault, detail: str) -> None:
        super().__init__(fault, detail)
        self.fault = fault
        self.detail = detail

    def __str__(self) -> str:
        return f"{_HEADLINES[self.fault]}: {self.detail}"


def read_record(data: bytes) -> RoundRecord:
    """Checks the form alone. Whether the round happened as told is for `check.play_through`."""
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != RECORD_FORMAT:
        raise BadRecord("foreign", f'it has no "format": "{RECORD_FORMAT}".')
    version = document.get("version")
    if isinstance(version, int) and version > RECORD_VERSION:
        raise BadRecord(
            "newer",
            f"it has version {version}, and this release reads up to {RECORD_VERSION}. "
            "Upgrade crazy-eights to read it.",
        )
    rules = document.get("rules")
    # msgspec reads any other number in quotes, but this one may also be a word.
    if isinstance(rules, dict) and re.fullmatch("[0-9]{1,9}", str(rules.get("target"))):
        rules["target"] = int(rules["target"])
    if unknown := _unknown_rule(rules):
        raise BadRecord(
            "newer",
            f"its rules have {shorten(unknown, _QUOTED_LENGTH)}, which this release does not know. "
            "Upgrade crazy-eights to read it.",
        )
    try:
        record = msgspec.convert(document, RoundRecord, strict=False)
    except ValueError as error:
        raise BadRecord("malformed", f"{shorten(str(error), _QUOTED_LENGTH)}.") from None
    if record.version == RECORD_VERSION:
        return record
    return replace(record, rules=replace(record.rules, powers=upgraded_powers(record.rules.powers)))


def _unknown_rule(given: object, kind: inspect.Type | None = None, path: str = "") -> str | None:
    """An option, or a named choice of one, that is not in this release's `Rules`."""
    for option in options(kind or type_info(Rules)):
        if isinstance(option, inspect.LiteralType) and type(given) is type(option.values[0]):
            is_slip = isinstance(given, str) and not _NAME.fullmatch(given)
            return None if is_slip or given in option.values else f"{path} {json.dumps(given)}"
        if isinstance(option, inspect.StructType | inspect.DictType) and isinstance(given, dict):
            for key, value in given.items():
                where = f"{path}.{json.dumps(key)[1:-1]}".lstrip(".")
                if isinstance(option, inspect.DictType):
                    inner: inspect.Type | None = option.value_type
                else:
                    inner = next((field.type for field in option.fields if field.name == key), None)
                if unknown := _unknown_rule(value, inner, where) if inner else where:
                    return unknown
    return None


def _parse(data: bytes) -> object:
    if len(data) > MAX_RECORD_BYTES:
        raise BadRecord("oversized", f"a record has at most {MAX_RECORD_BYTES:,} bytes.")
    try:
        return json.loads(data, parse_float=_number)
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except UnicodeDecodeError as error:
        if error.end == len(error.object):
            raise BadRecord("truncated", "it ends in the middle of a character.") from None
        raise BadRecord("malformed", f"byte {error.start} is not text. Save it as UTF-8.") from None
    except (ValueError, RecursionError):
        raise BadRecord("foreign", "it has a huge number or very deep nesting.") from None


def _number(text: str) -> float:
    """JSON has one kind of number, and some programs write 1 as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _not_json(error: json.JSONDecodeError) -> BadRecord:
    text = error.doc.strip()
    if not text:
        return BadRecord("truncated", "it is empty.")
    if not text.startswith("{"):
        return BadRecord("foreign", "it is not a JSON object.")
    if error.msg != "Extra data" and "}" not in error.doc[error.pos :]:
        return BadRecord("truncated", f"it breaks off after {len(text):,} characters.")
    return BadRecord("malformed", f"{error.msg} at line {error.lineno}, column {error.colno}.")
