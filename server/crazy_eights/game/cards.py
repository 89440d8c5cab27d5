"""Cards, as two characters: rank, then suit."""

from collections.abc import Iterable
from typing import TypeAlias

from crazy_eights_protocol.values import Card, Suit

Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS: tuple[Suit, ...] = ("C", "D", "H", "S")
EIGHT = "8"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
SUIT_OF: dict[Card, Suit] = {rank + suit: suit for suit in SUITS for rank in RANKS}
POINTS: dict[Card, int] = {
    card: 50 if card[0] == EIGHT else min(RANKS.index(card[0]) + 1, 10) for card in DECK
}

_SEATS_FOR_ONE_DECK = 5


def fresh_deck(seats: int) -> Cards:
    return DECK if seats <= _SEATS_FOR_ONE_DECK else DECK * 2


def worth(cards: Iterable[Card]) -> int:
    return sum(POINTS[card] for card in cards)
