"""What people and bots are called at the table."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

from crazy_eights_protocol.values import MAX_NAME_LENGTH

NAMELESS = "Player"
BOT_NAMES = (
    *("Nova", "Juno", "Rex", "Vega", "Milo", "Iris"),
    *("Otto", "Luna", "Hugo", "Cleo", "Finn", "Zara"),
)

# Enough for any emoji or syllable; more is a tower of accents that covers its neighbours.
_MAX_CODE_POINTS_PER_CHARACTER = 16
_DROPPED = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff]")
_VISIBLE = regex.compile(r"[^\s\u2800\p{Default_Ignorable_Code_Point}]")


def clean_name(typed: str) -> str:
    return clean_text(typed, MAX_NAME_LENGTH, line_break="") or NAMELESS


def clean_text(typed: str, length: int | None = None, line_break: str = " ") -> str:
    """One line with no control characters, or nothing if none of it could be seen."""
    line = " ".join(_DROPPED.sub("", typed.replace("\n", line_break)).split())
    text = _shortened(unicodedata.normalize("NFC", line), length)
    return text if _VISIBLE.search(text) else ""


def unique_name(name: str, taken: Iterable[str]) -> str:
    folded = {other.casefold() for other in taken}
    numbers = count(2)
    candidate = name
    while candidate.casefold() in folded:
        suffix = f" {next(numbers)}"
        candidate = _shortened(name, MAX_NAME_LENGTH - len(suffix)) + suffix
    return candidate


def bot_name(taken: list[str]) -> str:
    free = (name for name in BOT_NAMES if unique_name(name, taken) == name)
    return next(free, None) or unique_name(BOT_NAMES[0], taken)


def _shortened(name: str, length: int | None) -> str:
    characters = regex.findall(r"\X", name)[:length]
    return "".join(each[:_MAX_CODE_POINTS_PER_CHARACTER] for each in characters).rstrip()
