"""Cards, as two characters: rank, then suit. The jokers have the rank X and a colour."""

from typing import TypeAlias

from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.values import Card, Suit

Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS: tuple[Suit, ...] = ("C", "D", "H", "S")
SUIT_NAMES: dict[Suit, str] = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
EIGHT = "8"
EIGHTS = frozenset(EIGHT + suit for suit in SUITS)
JOKER = "X"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKERS: Cards = ("XR", "XB")
# A joker for which no suit is named counts as a club.
SUIT_OF: dict[Card, Suit] = {rank + suit: suit for suit in SUITS for rank in RANKS}
SUIT_OF |= dict.fromkeys(JOKERS, "C")

COLOUR_PACK = 108
MOST_CARDS = 4 * COLOUR_PACK

_PACKS = {
    32: tuple(card for card in DECK if card[0] not in "23456"),
    36: tuple(card for card in DECK if card[0] not in "2345"),
    52: DECK,
    COLOUR_PACK: (
        *(card for card in DECK for _ in range(1 if card[0] == "T" else 2)),
        *(joker for joker in JOKERS for _ in range(4)),
    ),
}
_LEFT_AFTER_DEAL = 11


def one_pack(rules: Rules) -> Cards:
    pack = _PACKS[rules.pack]
    return pack + JOKERS if rules.jokers and rules.pack != COLOUR_PACK else pack


def hand_size(rules: Rules, seats: int) -> int:
    return rules.countdown or rules.hand_size or (7 if seats == 2 else 5)


def pack_count(rules: Rules, seats: int) -> int:
    if rules.packs:
        return rules.packs
    served_by_one = 10 if rules.pack == COLOUR_PACK else 5
    needed = seats * hand_size(rules, seats) + _LEFT_AFTER_DEAL
    return max(1 if seats <= served_by_one else 2, -(-needed // len(one_pack(rules))))


def fresh_deck(seats: int, rules: Rules) -> Cards:
    """`seats` counts those that are dealt in."""
    return one_pack(rules) * pack_count(rules, seats)
