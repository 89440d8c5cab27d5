"""Turns a strategy's choice into a move that keeps the house rules."""

from typing import get_args

from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.events import Played
from crazy_eights_protocol.values import Card, Suit
from crazy_eights_protocol.views import Legal, Sight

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

    Of wild cards that are alike, one comes with each suit. Cards that may be played together are,
    once for each that could end on top.
    """
    legal, step, wild = sight.legal, sight.game.step, wild_cards(sight.legal)
    grouped = {card for group in legal.groups for card in group}
    moves: list[Move] = [
        _called(sight, card)
        for card in dict.fromkeys(legal.play)
        if card not in wild and card not in grouped
    ]
    for group in legal.groups:
        for top in dict.fromkeys(group):
            under = list(group)
            under.remove(top)
            if lead := next((card for card in under if card in legal.play), None):
                under.remove(lead)
                moves.append(_called(sight, lead, None, (*under, top)))
    kinds: dict[str, Card] = {}
    for card in wild:
        kinds.setdefault(card if card in (sight.rules.powers or ()) else card[0], card)
    suits = (None,) if len(sight.game.hand) == 1 and on_last_level(sight) else _SUITS
    moves += [_called(sight, card, suit) for card in kinds.values() for suit in suits]
    if legal.draw:
        moves.append(Draw(step))
    if legal.pass_:
        moves.append(Pass(step))
    return moves


def wild_cards(legal: Legal) -> tuple[Card, ...]:
    """Those of `legal.play` that name a suit."""
    if legal.wild is None:
        return tuple([card for card in legal.play if card[0] == "8"])
    return legal.wild


def was_wild(played: Played) -> bool:
    return played.card[0] == "8" if played.wild is None else played.wild


def on_last_level(sight: Sight) -> bool:
    """Whether an empty hand would win the round, as it always does outside Countdown."""
    return not sight.game.levels or sight.game.levels[sight.seat] == 1


def _called(
    sight: Sight, card: Card, suit: Suit | None = None, also: tuple[Card, ...] = ()
) -> Play:
    call = sight.legal.call and len(sight.game.hand) - len(also) == 2
    return Play(sight.game.step, card, suit, also, call)
