"""Hard: remembers what the next seat drew on and steers into it, while keeping its own suits."""

from collections.abc import Callable
from typing import TypeAlias

from crazy_eights.bots.bits import EIGHTS, PLAIN, bits_of, powers, ranks_in, same_rank
from crazy_eights.bots.effect import Effect, effect_of
from crazy_eights.bots.memory import Lacks, next_seat, read_seat
from crazy_eights.bots.odds import share_lacking
from crazy_eights_protocol.commands import Move, Play
from crazy_eights_protocol.moves import draw_or_pass, legal_moves
from crazy_eights_protocol.views import Sight

# Given the sight, what the next seat lacks and how many cards it holds: how hard a play is on it.
Steering: TypeAlias = Callable[[Sight, Lacks, int], Callable[[Effect], float]]

NEARLY_OUT = 2


def hard(sight: Sight) -> Move:
    return best_play(sight, _into_lacks)


def best_play(sight: Sight, steering: Steering) -> Move:
    """Plays whenever it can, adding `steering` to the care of its own hand."""
    if not sight.legal.play:
        return draw_or_pass(sight)
    plays = [move for move in legal_moves(sight) if isinstance(move, Play)]
    if len(plays) == 1:
        return plays[0]
    counts, after = sight.game.counts, next_seat(sight)
    lacks, held = read_seat(sight, after).lacks, counts[after]
    steer, hand = steering(sight, lacks, held), bits_of(sight.game.hand) & PLAIN
    attacks = powers(sight.rules, len(counts)).attacks

    def merit(play: Play) -> float:
        effect = effect_of(sight, play)
        following = (hand & effect.suit & ~effect.shed).bit_count()
        total = steer(effect) + (0.1 * min(following, 4) if following else -3)
        if effect.shed & EIGHTS:
            stops = (
                held <= NEARLY_OUT and following and share_lacking(lacks, held, effect.suit) == 1
            )
            return total if stops else total - 8
        if effect.shed & attacks and held <= NEARLY_OUT:
            total += 4
        rank: int = ranks_in(effect.top).bit_length()
        return total + 0.05 * (rank - 1)

    return max(plays, key=merit)


def _into_lacks(sight: Sight, lacks: Lacks, held: int) -> Callable[[Effect], float]:
    def steer(effect: Effect) -> float:
        rank = same_rank(effect.top) & PLAIN
        by_rank = share_lacking(lacks, held, rank) if rank else 0
        return 2 * share_lacking(lacks, held, effect.suit) + by_rank

    return steer
