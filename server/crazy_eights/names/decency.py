"""Which names strangers are shown. The word lists are those of the glin-profanity package.

A listed word counts when it is a word of the name, so Scunthorpe and Dickens pass.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import sha256

import regex

_LANGUAGES = ("english", "german", "dutch", "french", "spanish", "portuguese", "russian", "arabic")
# Listed in one language, but a name or an everyday word in that one or another.
_INNOCENT = frozenset(
    (
        *("amador", "anita", "aranha", "ariano", "balen", "bekken", "bitte", "bosser", "burro"),
        *("butt", "cerveja", "comer", "con", "concha", "consolo", "del", "dick", "griet", "hol"),
        *("inferno", "johny", "kimme", "lolita", "mama", "mufti", "nicht", "paal", "pau", "pik"),
        *("pinto", "pot", "rosette", "schatje", "shota", "trio", "veuve", "bs", "mf", "xx"),
        *("nayak", "nek", "péter", "sharma", "جاد"),
    )
)
# Missing from the lists.
_ALSO = ("whore", "wanker", "kanker", "сука", "пидор")
# No ordinary name has one of these inside it, so they need not stand alone.
_ANYWHERE = regex.compile("fuck|nigger|faggot|asshole|bitch|hitler|arschloch|hurensohn|пизд")

_DIGITS_AS_LETTERS = str.maketrans("013457@$", "oieastas")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}|\u0640")
_ACCENTS = regex.compile(r"\p{M}")
_CAPITAL_INSIDE = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_WORD = regex.compile(r"[\p{L}\p{M}]+|\p{So}")
_SPELT_OUT = regex.compile(r"(?<=\b\p{L}) (?=\p{L}\b)")
_STRETCHED = regex.compile(r"(.)\1{2,}")

# They read as names in every language, as a name is not translated.
_STAND_IN_NAMES = ("Koala", "Panda", "Lama", "Puma", "Zebra", "Kiwi", "Gecko", "Orca", "Tapir")


def name_for_strangers(name: str, identity: str) -> str:
    return name if is_decent(name) else made_up_name(identity)


def made_up_name(identity: str) -> str:
    """The same for this person at every table."""
    number = int.from_bytes(sha256(identity.encode()).digest()[:4])
    return f"{_STAND_IN_NAMES[number % len(_STAND_IN_NAMES)]} {100 + number // 16 % 900}"


@lru_cache(maxsize=1024)
def is_decent(name: str) -> bool:
    listed = _listed()
    for words in set(_readings(name)):
        if _ANYWHERE.search(words) or not listed.isdisjoint(_phrases(words.split())):
            return False
    return True


def _readings(name: str) -> Iterator[str]:
    """The name's words as typed, and with each common disguise taken off."""
    name = _UNSEEN.sub("", unicodedata.normalize("NFKC", name))
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", name)).translate(_DIGITS_AS_LETTERS)
    for spelling in (name, bare, _CAPITAL_INSIDE.sub(" ", name)):
        words = _words(spelling)
        yield words
        yield _SPELT_OUT.sub("", words)
        yield _STRETCHED.sub(r"\1", words)
        yield _STRETCHED.sub(r"\1\1", words)


def _phrases(words: list[str]) -> Iterator[str]:
    for start in range(len(words)):
        for end in range(start, len(words)):
            yield " ".join(words[start : end + 1])


def _words(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold()))


@cache
def _listed() -> frozenset[str]:
    from glin_profanity.data.dictionary import dictionary

    entries = [entry for language in _LANGUAGES for entry in dictionary.get_words(language)]
    # An entry such as "a$$" is a disguise, and without its signs would be an innocent "a".
    plain = (entry for entry in entries if not regex.search(r"[\d$@*!&]", entry))
    return frozenset(map(_words, (*plain, *_ALSO))) - _INNOCENT
