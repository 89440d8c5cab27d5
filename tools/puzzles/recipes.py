"""What the puzzles of each grade are like."""

from typing import NamedTuple

from crazy_eights_protocol.rules import Preset

# A game, and what a card that the solution plays must do: a power, "wild", or "plain".
Theme = tuple[Preset, str]

_CLASSIC: tuple[Theme, ...] = (("classic", "plain"), ("classic", "wild"))
_COMMON: tuple[Theme, ...] = (
    *_CLASSIC,
    ("mau_mau", "skip"),
    ("mau_mau", "draw"),
    ("colours", "wild"),
    ("colours", "draw"),
    ("pesten", "again"),
    ("switch", "reverse"),
    ("tschau_sepp", "cover"),
)
_ALL: tuple[Theme, ...] = (
    *_COMMON,
    ("switch", "cancel"),
    ("pesten", "wild"),
    ("prsi", "skip"),
    ("party_colours", "swap"),
    ("party_colours", "rotate"),
    ("hundred_and_one", "cover"),
    ("huit_americain", "reverse"),
)


class Recipe(NamedTuple):
    """Themes are taken in turn. Of other values, each candidate takes one by chance."""

    grades: tuple[int, ...]  # one for each puzzle, from the shortest proof to the longest
    themes: tuple[Theme, ...]
    out_in: tuple[int, ...]  # turns
    stop_for: tuple[int, ...]
    unseen: tuple[int, ...]
    seats: tuple[int, ...]
    least_plays: int  # to choose the first from
    misleads: bool  # Medium's first move fails


RECIPES = (
    Recipe((1,) * 24, _CLASSIC, (2,), (1,), (2, 3), (2,), 2, False),
    Recipe((2,) * 54, _COMMON, (2, 3), (1,), (3, 4), (2,), 2, False),
    Recipe((3,) * 66, _ALL, (3,), (2,), (4, 5), (2, 2, 3), 2, False),
    Recipe((4,) * 54 + (5,) * 42, _ALL, (4,), (2, 2, 3), (5, 6), (2, 2, 3), 3, True),
)
