"""Given names and surnames from many countries, as the Faker package lists them."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from crazy_eights.names.disguises import in_latin


class RealNames(NamedTuple):
    """Word by word, so that "de" is a surname."""

    given: frozenset[str]
    family: frozenset[str]

    def has(self, word: str) -> bool:
        return word in self.given or word in self.family

    def is_full_name(self, words: Sequence[str]) -> bool:
        """A given name and more names or initials, as "Alan Cumming" and not "Big Cock"."""
        plain = [in_latin(word) for word in words]
        return (
            len({word for word in plain if len(word) > 1}) > 1
            and plain[0] in self.given
            and all(len(word) == 1 or self.has(word) for word in plain)
        )


@cache
def real_names() -> RealNames:
    from faker.providers import person

    countries = [
        import_module(f"{person.__name__}.{module.name}").Provider
        for module in iter_modules(person.__path__)
    ]
    return RealNames(
        *(
            _words(name for each in countries for name in _listed(getattr(each, part)))
            for part in ("first_names", "last_names")
        )
    )


def _listed(names: object) -> Sequence[str]:
    """A few countries make their names up by rule, and list none."""
    return tuple(names) if isinstance(names, Collection) else ()


def _words(names: Iterable[str]) -> frozenset[str]:
    from anyascii import anyascii

    words = {word for name in set(names) for word in name.casefold().replace("-", " ").split()}
    # People with a Cyrillic name also write it in Latin letters.
    russian = (anyascii(word) for word in words if "\u0400" <= word[0] <= "\u04ff")
    return frozenset((*map(in_latin, words), *russian))
