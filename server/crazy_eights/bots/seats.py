"""Who sits where, as the seat on turn sees it."""

from collections.abc import Collection

from crazy_eights.game.sides import side_of
from crazy_eights_protocol.moves import others_in
from crazy_eights_protocol.views import Sight


def step_from(seat: int, direction: int, seats: int, out: Collection[int]) -> int:
    while (seat := (seat + direction) % seats) in out:
        pass
    return seat


def next_seat(sight: Sight) -> int:
    game = sight.game
    return step_from(sight.seat, game.direction, len(game.counts), game.out)


def previous_seat(sight: Sight) -> int:
    game = sight.game
    return step_from(sight.seat, -game.direction, len(game.counts), game.out)


def opponents(sight: Sight) -> list[int]:
    side = side_of(sight.seat, len(sight.game.counts), sight.rules)
    return [seat for seat in others_in(sight) if seat not in side]


def seats_dealt(sight: Sight) -> int:
    """A seat that has finished was dealt cards, and one that is knocked out was not."""
    knocked_out = sight.game.out if sight.rules.scoring == "knockout" else ()
    return len(sight.game.counts) - len(knocked_out)
