"""Turns a strategy's choice into a move that keeps the house rules."""

from typing import get_args

from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.values import Card, Suit
from crazy_eights_protocol.views import Sight

_SUITS: tuple[Suit, ...] = get_args(Suit)


def play(sight: Sight, card: Card, suit: Suit | None = None) -> Play:
    """Plays `card` with all that may go with it, in the hand's order, and never misses a call."""
    also = next((list(group) for group in sight.legal.groups if card in group), [card])
    also.remove(card)
    return _called(sight, card, suit, tuple(also))


def draw_or_pass(sight: Sight) -> Move:
    """The move for a seat with nothing to play."""
    return Draw(sight.game.step) if sight.legal.draw else Pass(sight.game.step)


def legal_moves(sight: Sight) -> list[Move]:
    """The moves to choose from, of which there is always one.

    Eights are all alike, so one of them comes with each suit. Cards that may be played together
    are, once for each that could end on top.
    """
    legal, step = sight.legal, sight.game.step
    grouped = {card for group in legal.groups for card in group}
    moves: list[Move] = [
        _called(sight, card)
        for card in dict.fromkeys(legal.play)
        if card[0] != "8" and card not in grouped
    ]
    for group in legal.groups:
        for top in dict.fromkeys(group):
            under = list(group)
            under.remove(top)
            if lead := next((card for card in under if card in legal.play), None):
                under.remove(lead)
                moves.append(_called(sight, lead, None, (*under, top)))
    if eight := next((card for card in legal.play if card[0] == "8"), None):
        suits = _SUITS if len(sight.game.hand) > 1 else (None,)
        moves += [_called(sight, eight, suit) for suit in suits]
    if legal.draw:
        moves.append(Draw(step))
    if legal.pass_:
        moves.append(Pass(step))
    return moves


def _called(
    sight: Sight, card: Card, suit: Suit | None = None, also: tuple[Card, ...] = ()
) -> Play:
    call = sight.legal.call and len(sight.game.hand) - len(also) == 2
    return Play(sight.game.step, card, suit, also, call)
