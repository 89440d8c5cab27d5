"""A move as the thinking levels weigh it."""

from typing import NamedTuple

from crazy_eights.bots.bits import BIT, SUIT_BITS, bits_of
from crazy_eights.game.cards import SUIT_OF
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.values import Suit
from crazy_eights_protocol.views import Sight


class Effect(NamedTuple):
    """What a move sheds and leaves on the pile. A pass sheds nothing and does not draw."""

    shed: int
    top: int
    suit: int
    draws: bool
    seat: int | None = None  # named for a swap


def effect_of(sight: Sight, move: Move) -> Effect:
    if not isinstance(move, Play):
        return Effect(0, BIT[sight.game.top], SUIT_BITS[sight.game.suit], isinstance(move, Draw))
    suit = SUIT_BITS[suit_after(sight, move)]
    if move.also:
        return Effect(bits_of((move.card, *move.also)), BIT[move.also[-1]], suit, False, move.seat)
    return Effect(BIT[move.card], BIT[move.card], suit, False, move.seat)


def suit_after(sight: Sight, play: Play) -> Suit:
    if play.suit and play.card in sight.legal.wild:
        return play.suit
    return SUIT_OF[play.also[-1] if play.also else play.card]


def goes_out(sight: Sight, move: Move) -> bool:
    if not isinstance(move, Play) or move.card in sight.legal.cover:
        return False
    return len(sight.game.hand) == 1 + len(move.also)
