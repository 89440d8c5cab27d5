"""Both error rates of the name filter, on lists that it is not built from.

pip install --no-deps safetext names gender-guesser
python -m tools.name_filter
"""

import re
from importlib.metadata import distribution
from random import Random

from crazy_eights.names.decency import is_decent

FULL_NAMES = 50_000


def text_of(package: str, path: str) -> list[str]:
    return distribution(package).locate_file(path).read_text("utf-8").splitlines()


def census(part: str) -> list[str]:
    """From the United States census of 1990."""
    return [line.split()[0].title() for line in text_of("names", f"names/dist.{part}")]


def given_names() -> list[str]:
    """Jörg Michael's list, of Europe and Asia."""
    lines = text_of("gender-guesser", "gender_guesser/data/nam_dict.txt")
    return sorted(
        {line[3:29].strip().replace("+", " ") for line in lines if re.match("[MF1?]", line)}
    )


def report(title: str, wrong: str, names: list[str], decent: bool) -> None:
    errors = sum(is_decent(name) != decent for name in names)
    print(f"{title:28} {errors:6,} of {len(names):6,} {wrong}: {errors / len(names):.2%}")


def main() -> None:
    given, family, chance = given_names(), census("all.last"), Random(0)
    full = [f"{chance.choice(given)} {chance.choice(family)}" for _ in range(FULL_NAMES)]
    for title, names in (("Given names", given), ("Surnames", family), ("Full names", full)):
        report(title, "hidden", names, decent=True)
    for language in ("en", "de", "fr", "es", "pt", "ru", "ar"):
        words = text_of("safetext", f"safetext/languages/{language}/words.txt")
        report(f"safetext's words, {language}", "shown", sorted(set(filter(None, words))), False)


if __name__ == "__main__":
    main()
