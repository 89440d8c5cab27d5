"""Arithmetic on arrays of card sets, one set for each of many tables."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crazy_eights.bots.bits import ONE_SUIT, SUIT_WIDTH, ranks_in
from crazy_eights.game.cards import RANKS, SUITS
from crazy_eights.game.powers import powers_of
from crazy_eights_protocol.rules import Rules

Array: TypeAlias = NDArray[Any]

_SHIFTS = range(0, SUIT_WIDTH * len(SUITS), SUIT_WIDTH)

# Tables with a row for every set of ranks.
_HAS = (np.arange(ONE_SUIT + 1)[:, None] >> np.arange(len(RANKS)) & 1).astype(np.int8)
_NTH = np.argsort(-_HAS, axis=1, kind="stable").astype(np.int8).ravel()
_HIGHEST = (_HAS << np.arange(len(RANKS))).max(axis=1)
_WORTH = _HAS @ np.array([powers_of(Rules()).worth([rank + "C"]) for rank in RANKS])


def count(cards: Array) -> Array:
    counts: Array = np.bitwise_count(cards).astype(np.float32)
    return counts


def worth(cards: Array) -> Array:
    points: Array = np.sum([_WORTH[cards >> shift & ONE_SUIT] for shift in _SHIFTS], axis=0)
    return points


def highest_rank(cards: Array) -> Array:
    """As a bit of one suit, or 0 for no cards."""
    rank: Array = _HIGHEST[ranks_in(cards)]
    return rank


def first(cards: Array) -> Array:
    card: Array = cards & -cards
    return card


def pick(cards: Array, fraction: Array) -> Array:
    """The card that lies `fraction` (from 0, below 1) of the way through each set, if any."""
    nth = (fraction * np.bitwise_count(cards)).astype(np.uint8)
    shift = np.zeros(len(cards), np.uint8)
    for width in (2 * SUIT_WIDTH, SUIT_WIDTH):
        below = np.bitwise_count(cards >> shift & (1 << width) - 1)
        beyond = (nth >= below).view(np.uint8)
        nth -= below * beyond
        shift += beyond * np.uint8(width)
    rank = _NTH[(cards >> shift & ONE_SUIT) * len(RANKS) + nth]
    card: Array = np.int64(1) << shift + rank & cards
    return card
