"""Sets of cards as bits: 16 to a suit, the ace lowest.

It is all plain arithmetic, so it works alike on one int and on a numpy array of many.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from crazy_eights.game.cards import EIGHT, RANKS, SUITS
from crazy_eights_protocol.settings import Rules
from crazy_eights_protocol.values import Card

# One number, or an array with one for each of many tables.
Number: TypeAlias = Any
Bits: TypeAlias = Any

SUIT_WIDTH = 16
ONE_SUIT = (1 << len(RANKS)) - 1
ACES = sum(1 << SUIT_WIDTH * index for index in range(len(SUITS)))
ALL = ONE_SUIT * ACES

SUIT_BITS = {suit: ONE_SUIT << SUIT_WIDTH * index for index, suit in enumerate(SUITS)}
RANK_BITS = {rank: ACES << index for index, rank in enumerate(RANKS)}
BIT = {rank + suit: RANK_BITS[rank] & SUIT_BITS[suit] for suit in SUITS for rank in RANKS}
EIGHTS = RANK_BITS[EIGHT]
PLAIN = ALL ^ EIGHTS
TWOS = RANK_BITS["2"]

_CARRIES = ACES << len(RANKS)


class Powers(NamedTuple):
    """The cards that do more than match, under one table's rules."""

    draw_two: int
    draw_five: int
    skip: int
    reverse: int

    @property
    def attacks(self) -> int:
        return self.draw_two | self.draw_five | self.skip


@lru_cache(maxsize=256)
def powers(rules: Rules, seats: int) -> Powers:
    aces = ACES if rules.action_cards else 0
    skip = RANK_BITS[rules.skip_rank] if rules.skip_rank else 0
    return Powers(
        draw_two=TWOS if rules.action_cards or rules.stack_twos else 0,
        draw_five=BIT["QS"] if rules.action_cards else 0,
        skip=skip | aces if seats == 2 else skip,
        reverse=0 if seats == 2 else aces,
    )


def bits_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, set(cards)))


def ranks_in(cards: Bits) -> Bits:
    """The ranks among `cards`, as the bits of one suit."""
    cards = cards | cards >> 2 * SUIT_WIDTH
    return (cards | cards >> SUIT_WIDTH) & ONE_SUIT


def same_rank(cards: Bits) -> Bits:
    """Every card that has the rank of one of `cards`."""
    return ranks_in(cards) * ACES


def same_suit(cards: Bits) -> Bits:
    """Every card that has the suit of one of `cards`."""
    carries = (cards + ALL) & _CARRIES
    return carries - (carries >> len(RANKS))


def dearer(card: Bits) -> Bits:
    """The cards that a player who sheds points and saves eights would play before `card`."""
    higher = (ONE_SUIT & -2 * ranks_in(card)) * ACES
    return (higher | (card & EIGHTS != 0) * ALL) & PLAIN
