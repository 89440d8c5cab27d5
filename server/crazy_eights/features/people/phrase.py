"""Recovery phrases: seven words out of 2,048, which is 77 bits."""

import unicodedata
from collections.abc import Callable, Sequence
from hashlib import sha256

from mnemonic import Mnemonic

PHRASE_WORDS = 7

# BIP 39's lists: common words, chosen to be hard to mistake for each other.
_LISTS = {"fr": "french", "es": "spanish", "pt": "portuguese", "ru": "russian"}


def new_phrase(language: str, choose: Callable[[Sequence[str]], str]) -> str:
    words = Mnemonic(_LISTS.get(language[:2].lower(), "english")).wordlist
    return unicodedata.normalize("NFC", " ".join(choose(words) for _ in range(PHRASE_WORDS)))


def hash_phrase(typed: str) -> str:
    """Only the letters count: not case, accents, spaces, punctuation or a list's numbers."""
    letters = filter(str.isalpha, unicodedata.normalize("NFKD", typed).casefold())
    return sha256("".join(letters).encode()).hexdigest()
