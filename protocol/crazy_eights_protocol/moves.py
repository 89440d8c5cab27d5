"""Turns a strategy's choice into a move that keeps the house rules."""

from typing import get_args

from msgspec.structs import replace

from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.values import Card, Suit
from crazy_eights_protocol.views import Legal, Sight

_SUITS: tuple[Suit, ...] = get_args(Suit)


def play(sight: Sight, card: Card, suit: Suit | None = None, seat: int | None = None) -> Play:
    """Plays `card` with all that may go with it, in the hand's order, and never misses a call.

    `suit` is for a wild card, and `seat` for one that swaps hands.
    """
    also = next((list(group) for group in sight.legal.groups if card in group), [card])
    also.remove(card)
    return _called(sight, card, suit, tuple(also), seat)


def draw_or_pass(sight: Sight) -> Move:
    """The move for a seat with nothing to play."""
    return Draw(sight.game.step) if sight.legal.draw else Pass(sight.game.step)


def legal_moves(sight: Sight) -> list[Move]:
    """The moves to choose from, of which there is always one.

    Of wild cards that are alike, one comes with each suit. Cards that may be played together are,
    once for each that could end on top. A swap comes with each seat that it could name.
    """
    legal, step, wild = sight.legal, sight.game.step, sight.legal.wild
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
    for card in kinds.values():
        suits = (None,) if len(sight.game.hand) == 1 and ends_round(sight, card) else _SUITS
        moves += [_called(sight, card, suit) for suit in suits]
    if legal.swap:
        moves = [each for move in moves for each in _with_each_seat(sight, move)]
    if legal.draw:
        moves.append(Draw(step))
    if legal.pass_:
        moves.append(Pass(step))
    return moves


def wild_cards(legal: Legal) -> tuple[Card, ...]:
    """Those of `legal.play` that name a suit."""
    return legal.wild


def others_in(sight: Sight) -> list[int]:
    """The other seats that are still in the round, in the order of play."""
    game, seats = sight.game, len(sight.game.counts)
    others = [(sight.seat + step * game.direction) % seats for step in range(1, seats)]
    return [seat for seat in others if seat not in game.out]


def ends_round(sight: Sight, card: Card) -> bool:
    """Whether emptying the hand with `card` would leave nobody to play on."""
    if card in sight.legal.cover:
        return False
    if sight.game.levels:
        return on_last_level(sight)
    return sight.rules.scoring != "places" or len(others_in(sight)) == 1


def on_last_level(sight: Sight) -> bool:
    """Whether an empty hand would win the round, as it always does outside Countdown."""
    return not sight.game.levels or sight.game.levels[sight.seat] == 1


def _with_each_seat(sight: Sight, move: Move) -> list[Move]:
    if isinstance(move, Play) and move.card in sight.legal.swap:
        return [replace(move, seat=seat) for seat in others_in(sight)]
    return [move]


def _called(
    sight: Sight,
    card: Card,
    suit: Suit | None = None,
    also: tuple[Card, ...] = (),
    seat: int | None = None,
) -> Play:
    call = sight.legal.call and len(sight.game.hand) - len(also) == 2
    return Play(sight.game.step, card, suit, also, call, seat)
