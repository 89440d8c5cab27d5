"""Sets of cards as bits: 16 to a suit, the ace lowest. Jokers lie above the kings, in no suit."""

from collections.abc import Iterable

from crazy_eights.game.cards import RANKS, SUITS
from crazy_eights_protocol.values import Card

SUIT_WIDTH = 16
ONE_SUIT = (1 << len(RANKS)) - 1
ACES = sum(1 << SUIT_WIDTH * index for index in range(len(SUITS)))

SUIT_BITS = {suit: ONE_SUIT << SUIT_WIDTH * index for index, suit in enumerate(SUITS)}
RANK_BITS = {rank: ACES << index for index, rank in enumerate(RANKS)}
BIT = {rank + suit: RANK_BITS[rank] & SUIT_BITS[suit] for suit in SUITS for rank in RANKS}
BIT |= {"XR": 1 << 14, "XB": 1 << 14 + SUIT_WIDTH}
ALL = sum(BIT.values())

_SUITED = ONE_SUIT * ACES
_CARRIES = ACES << len(RANKS)


def bits_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, set(cards)))


def singly(cards: int) -> list[int]:
    found = []
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return found


def ranks_in(cards: int) -> int:
    """The ranks among `cards`, as the bits of one suit."""
    cards |= cards >> 2 * SUIT_WIDTH
    return (cards | cards >> SUIT_WIDTH) & ONE_SUIT


def same_rank(cards: int) -> int:
    """Every card that has the rank of one of `cards`."""
    return ranks_in(cards) * ACES


def same_suit(cards: int) -> int:
    """Every card that has the suit of one of `cards`."""
    carries = (cards + _SUITED) & _CARRIES
    return carries - (carries >> len(RANKS))


def higher_ranks(card: int) -> int:
    return (ONE_SUIT & -2 * ranks_in(card)) * ACES
