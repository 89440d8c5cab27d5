"""Crazy: Hard, and counts the cards it has seen to judge how likely each play is to be answered."""

from collections.abc import Callable

from crazy_eights.bots.bits import bits_of, same_rank
from crazy_eights.bots.effect import Effect
from crazy_eights.bots.hard import best_play
from crazy_eights.bots.memory import Lacks, unseen_cards
from crazy_eights.bots.odds import chance_of_none
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.views import Sight


def crazy(sight: Sight) -> Move:
    return best_play(sight, _by_counting)


def _by_counting(sight: Sight, lacks: Lacks, held: int, tame: int) -> Callable[[Effect], float]:
    hand, unseen = bits_of(sight.game.hand), unseen_cards(sight)
    unanswered = chance_of_none(lacks, held, unseen)

    def steer(effect: Effect) -> float:
        suit, rank = effect.suit & tame, same_rank(effect.top) & tame
        return (
            2.5 * unanswered(suit | rank)
            # The fewer that are out, the more cards a seat with no answer has to draw.
            - 0.35 * (unseen & suit).bit_count()
            - 0.2 * (unseen & rank).bit_count()
            # A pair is a way to change suit later.
            - 0.8 * (hand & rank & ~effect.shed).bit_count()
        )

    return steer
