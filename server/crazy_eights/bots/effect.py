"""A move as the thinking levels weigh it."""

from typing import NamedTuple

from crazy_eights.bots.bits import BIT, SUIT_BITS, Bits, Number, bits_of
from crazy_eights.game.cards import EIGHT, SUIT_OF
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.values import Suit
from crazy_eights_protocol.views import Sight


class Effect(NamedTuple):
    """What a move sheds and leaves on the pile. A pass sheds nothing and does not draw."""

    shed: Bits
    top: Bits
    suit: Bits
    draws: Number


def effect_of(sight: Sight, move: Move) -> Effect:
    if not isinstance(move, Play):
        return Effect(0, BIT[sight.game.top], SUIT_BITS[sight.game.suit], isinstance(move, Draw))
    suit = SUIT_BITS[suit_after(move)]
    if move.also:
        return Effect(bits_of((move.card, *move.also)), BIT[move.also[-1]], suit, False)
    return Effect(BIT[move.card], BIT[move.card], suit, False)


def suit_after(play: Play) -> Suit:
    if play.card[0] == EIGHT and play.suit:
        return play.suit
    return SUIT_OF[play.also[-1] if play.also else play.card]


def goes_out(sight: Sight, move: Move) -> bool:
    return isinstance(move, Play) and len(sight.game.hand) == 1 + len(move.also)
