"""Turns a strategy's choice into a move that keeps the house rules."""

from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.values import Card, Suit
from crazy_eights_protocol.views import Sight


def play(sight: Sight, card: Card, suit: Suit | None = None) -> Play:
    """Plays `card` with all that may go with it, in the hand's order, and never misses a call."""
    also = next((list(group) for group in sight.legal.groups if card in group), [card])
    also.remove(card)
    call = sight.legal.call and len(sight.game.hand) - len(also) == 2
    return Play(sight.game.step, card, suit, tuple(also), call)


def draw_or_pass(sight: Sight) -> Move:
    return Draw(sight.game.step) if sight.legal.draw else Pass(sight.game.step)
