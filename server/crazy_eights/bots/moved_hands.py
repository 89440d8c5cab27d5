"""Follows hands through swaps and rotations."""

from crazy_eights.bots.effect import Effect
from crazy_eights.bots.kinds import Kinds
from crazy_eights.bots.seats import next_seat, previous_seat, step_from
from crazy_eights_protocol.events import Dealt, Drew, Played, Rotated, Swapped, WentOut
from crazy_eights_protocol.values import Card
from crazy_eights_protocol.views import Sight


def holders(sight: Sight, seat: int, start: int) -> tuple[int, dict[int, int]]:
    """Who had `seat`'s hand before the event `start`, and who after each one that moved it."""
    events, seats, out = sight.events, len(sight.game.counts), set(sight.game.out)
    later: dict[int, int] = {}
    for index in range(len(events) - 1, start - 1, -1):
        event = events[index]
        if type(event) is Swapped and seat in (event.seat, event.with_):
            later[index], seat = seat, event.seat + event.with_ - seat
        elif type(event) is Rotated:
            later[index], seat = seat, step_from(seat, -event.direction, seats, out)
        elif type(event) is WentOut:
            out.discard(event.seat)
    return seat, later


def own_hand_before(sight: Sight, end: int) -> list[Card] | None:
    """What this seat held before the event `end`. None if its events do not go back far enough."""
    hand = None
    for event in sight.events[:end]:
        if isinstance(event, (Dealt, Swapped, Rotated)) and event.hand is not None:
            hand = list(event.hand)
        elif hand is not None and type(event) is Drew:
            hand += event.cards or ()
        elif hand and type(event) is Played and event.seat == sight.seat and event.card in hand:
            hand.remove(event.card)
    return hand


def cards_saved(sight: Sight, effect: Effect, mine: Kinds) -> int:
    """How many fewer cards the seat holds for a swap or a rotation. It is 0 for any other move."""
    if not effect.shed & (mine.swap | mine.rotate):
        return 0
    named = next_seat(sight) if effect.seat is None else effect.seat
    giver = named if effect.shed & mine.swap else previous_seat(sight)
    return len(sight.game.hand) - effect.shed.bit_count() - sight.game.counts[giver]
