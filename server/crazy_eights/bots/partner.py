"""What a play is worth to the partner who moves after the next seat."""

from collections.abc import Callable

from crazy_eights.bots.bits import same_rank
from crazy_eights.bots.effect import Effect
from crazy_eights.bots.kinds import kinds_seen
from crazy_eights.bots.memory import read_seat, unseen_cards
from crazy_eights.bots.odds import chance_of_none
from crazy_eights_protocol.views import Sight

_WEIGHT = 4.0
# Only so often is the suit still the same when the next seat has moved.
_SUIT_LASTS = 0.6


def for_partner(sight: Sight) -> Callable[[Effect], float]:
    """Leaves a suit that the partner can follow, the more so the nearer they are to going out."""
    if not sight.rules.partners:
        return lambda effect: 0
    game, mine = sight.game, kinds_seen(sight, sight.seat)
    partner = (sight.seat + 2 * game.direction) % len(game.counts)
    reading, held = read_seat(sight, partner), game.counts[partner]
    stuck = chance_of_none(reading.lacks, held, unseen_cards(sight))
    tame, urgency = kinds_seen(sight, partner).tame, _WEIGHT * 2 / (1 + held)

    def worth(effect: Effect) -> float:
        if effect.seat is not None and effect.seat % 2 == sight.seat % 2:
            return -_WEIGHT  # The side would hold the same cards as before.
        named = 0.5 * (effect.suit == reading.named)
        if effect.shed & mine.attacks:
            return urgency * (1 + named - stuck((effect.suit | same_rank(effect.top)) & tame))
        return urgency * _SUIT_LASTS * (1 + named - stuck(effect.suit & tame))

    return worth
