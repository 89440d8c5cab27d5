"""Typed text, made fit to show on one line."""

import re
import unicodedata

from crazy_eights_protocol.values import MAX_NAME_LENGTH

NAMELESS = "Player"

# Enough for any emoji or syllable; more is a tower of accents that covers its neighbours.
_MAX_CODE_POINTS_PER_CHARACTER = 16
# Controls, surrogates, whatever reorders text, and invisible characters that join nothing.
_DROPPED = re.compile(
    r"[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff]"
)
# The rest of Unicode's Default_Ignorable_Code_Point, which emoji and some scripts need, and
# Braille's blank.
_UNSEEN = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    r"\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def clean_name(typed: str) -> str:
    return clean_text(typed, MAX_NAME_LENGTH, line_break="") or NAMELESS


def clean_text(typed: str, length: int | None = None, line_break: str = " ") -> str:
    """One line with no control characters, or nothing if none of it could be seen."""
    line = " ".join(_DROPPED.sub("", typed.replace("\n", line_break)).split())
    text = shortened(unicodedata.normalize("NFC", line), length)
    return text if visible(text) else ""


def visible(text: str) -> str:
    """What is seen of it, with letters of every style and width as plain ones."""
    plain = unicodedata.normalize("NFKC", _UNSEEN.sub("", _DROPPED.sub("", text)))
    return " ".join(plain.split())


def shortened(text: str, length: int | None) -> str:
    """At most `length` characters, as a reader counts them."""
    if text.isascii():
        return text[:length].rstrip()
    from grapheme import graphemes  # Its tables take longer to load than all of a room's rules.

    characters = list(graphemes(text))[:length]
    return "".join(each[:_MAX_CODE_POINTS_PER_CHARACTER] for each in characters).rstrip()
