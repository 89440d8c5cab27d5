"""The ways in which a name can be read, with each common disguise taken off."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from crazy_eights.names.text import visible

_SIGNS_AS_LETTERS = str.maketrans("013457@$!|+", "oieastasiit")
# A sign is a letter only in a word that has real ones: "a55" is a disguise, and "Sam 455" is not.
_SIGNED_WORD = re.compile(r"[\d@$]*[^\W\d_](?:[!|+]*[\w@$])*")
_SPELT_OUT = re.compile(r"(?<=\b\w) (?=\w\b)")
_STRETCHED = re.compile(r"(.)\1{2,}")
_STARRED = re.compile(r"(?<=\w)\*(?=\w)")
_TATWEEL = "\u0640"


def readings(name: str) -> set[tuple[str, ...]]:
    return {
        tuple(variant.split())
        for spelling in _spellings(visible(name).replace(_TATWEEL, ""))
        for words in [" ".join(words_of(spelling))]
        for variant in (
            words,
            _SPELT_OUT.sub("", words),
            _STRETCHED.sub(r"\1", words),
            _STRETCHED.sub(r"\1\1", words),
        )
    }


def _spellings(name: str) -> Iterator[str]:
    yield name
    yield "".join(f" {b}" if a.islower() and b.isupper() else b for a, b in _neighbours(name))
    # A capital and its small letter may look like different things.
    for plain in (in_latin(name), in_latin(name.casefold())):
        yield plain
        yield _SIGNED_WORD.sub(lambda word: word[0].translate(_SIGNS_AS_LETTERS), plain)
    if _STARRED.search(name):
        yield from (_STARRED.sub(vowel, name) for vowel in "aeiou")


def _neighbours(text: str) -> Iterator[tuple[str, str]]:
    return zip(f" {text}", text, strict=False)


def words_of(text: str) -> list[str]:
    """Runs of letters, in small ones. An emoji is a word too."""
    return "".join(map(_in_a_word, text.casefold())).split()


def _in_a_word(character: str) -> str:
    category = unicodedata.category(character)
    return character if category[0] in "LM" else f" {character} " if category == "So" else " "


def in_latin(text: str) -> str:
    """With no accents, and each letter that looks like a Latin one as that."""
    if text.isascii():
        return text
    apart = unicodedata.normalize("NFD", text)
    return "".join(_as_latin(each) for each in apart if unicodedata.category(each)[0] != "M")


def _as_latin(character: str) -> str:
    from anyascii import anyascii

    if unicodedata.name(character, "").startswith("LATIN"):  # Small capitals, hooks and bars.
        return anyascii(character)
    return look_alikes().get(character, character)


@cache
def look_alikes() -> dict[str, str]:
    """The Latin letter for each of Unicode's confusables that has one."""
    from confusable_homoglyphs.utils import load

    return {
        character: alike["c"]
        for character, alikes in load("confusables.json").items()
        for alike in alikes
        if not character.isascii() and alike["c"].isascii() and alike["c"].isalpha()
    }
