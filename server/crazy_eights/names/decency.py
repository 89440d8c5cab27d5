"""Which names strangers are shown.

A listed word counts when it is a word of the name, so Scunthorpe and Dickens pass. One that is also
a real name passes as part of a full one.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256

from crazy_eights.names.disguises import in_latin, readings, words_of
from crazy_eights.names.obscenities import anywhere, listed
from crazy_eights.names.real_names import real_names
from crazy_eights.names.text import visible

# They read as names in every language, as a name is not translated.
_STAND_IN_NAMES = ("Koala", "Panda", "Lama", "Puma", "Zebra", "Kiwi", "Gecko", "Orca", "Tapir")
_LONGEST_PHRASE = 6


def name_for_strangers(name: str, identity: str) -> str:
    return name if is_decent(name) else made_up_name(identity)


def made_up_name(identity: str) -> str:
    """The same for this person at every table."""
    number = int.from_bytes(sha256(identity.encode()).digest()[:4])
    return f"{_STAND_IN_NAMES[number % len(_STAND_IN_NAMES)]} {100 + number // 16 % 900}"


def look_to_strangers(name: str) -> str:
    """The same for two names that could pass for each other, in whatever alphabets."""
    return in_latin(visible(name)).casefold()


def load_lists() -> None:
    """They take too long to read for a node's loop to wait, so it reads them before it serves."""
    listed()
    anywhere()


@lru_cache(maxsize=1024)
def is_decent(name: str) -> bool:
    found: set[str] = set()
    for words in readings(name):
        if anywhere().search(" ".join(words)):
            return False
        found |= listed().intersection(_phrases(words))
    if not found:
        return True
    as_typed = words_of(name)
    return found <= {*as_typed, *map(in_latin, as_typed)} and _is_somebody(as_typed)


def _is_somebody(words: list[str]) -> bool:
    return real_names().is_full_name(words) and "".join(words) not in listed()


def _phrases(words: Sequence[str]) -> Iterator[str]:
    for start in range(len(words)):
        for end in range(start, min(start + _LONGEST_PHRASE, len(words))):
            yield " ".join(words[start : end + 1])
