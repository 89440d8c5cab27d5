"""Hard: remembers what the next seat drew on and steers into it, while keeping its own suits."""

from collections.abc import Callable
from typing import TypeAlias

from crazy_eights.bots.bits import bits_of, ranks_in, same_rank
from crazy_eights.bots.effect import Effect, effect_of
from crazy_eights.bots.kinds import kinds_seen, runs_out
from crazy_eights.bots.memory import Lacks, read_seat
from crazy_eights.bots.moved_hands import cards_saved
from crazy_eights.bots.odds import share_lacking
from crazy_eights.bots.partner import for_partner
from crazy_eights.bots.seats import next_seat
from crazy_eights_protocol.commands import Move, Play
from crazy_eights_protocol.moves import draw_or_pass, legal_moves
from crazy_eights_protocol.views import Sight

# Given the sight, and what the next seat lacks, how many cards it holds and which are not wild for
# it: how hard a play is on that seat.
Steering: TypeAlias = Callable[[Sight, Lacks, int, int], Callable[[Effect], float]]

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
    after, mine, hand = next_seat(sight), kinds_seen(sight, sight.seat), bits_of(sight.game.hand)
    lacks, held = read_seat(sight, after).lacks, sight.game.counts[after]
    tame = kinds_seen(sight, after).tame
    steer, helps = steering(sight, lacks, held, tame), for_partner(sight)

    def merit(play: Play) -> float:
        effect = effect_of(sight, play)
        rest, matching = hand & ~effect.shed, effect.suit | same_rank(effect.top)
        following = (rest & mine.tame & effect.suit).bit_count()
        if effect.shed & (mine.swap | mine.rotate):
            return 4 * cards_saved(sight, effect, mine) + helps(effect) - 2
        total = steer(effect) + helps(effect) + (0.1 * min(following, 4) if following else -3)
        if effect.shed & mine.keep_turn and rest & matching & mine.tame:
            total = max(total, 0) + 5  # a free card, whatever the next seat holds
        if effect.shed & mine.keep_turn and runs_out(rest, matching, mine):
            return total + 100
        if effect.shed & mine.cover and not rest & (matching | mine.wild):
            total -= 6  # it would have to draw until a card fits
        if rest and not rest & ~mine.no_exit:
            total -= 12  # nothing would be left to go out on
        if effect.shed & mine.attacks and held <= NEARLY_OUT:
            total += 4
        if effect.shed & mine.wild:
            blocks = following and share_lacking(lacks, held, effect.suit & tame) == 1
            stops = held <= NEARLY_OUT and (blocks or effect.shed & mine.attacks)
            return total if stops else total - 8
        return total + 0.05 * (ranks_in(effect.top).bit_length() - 1)

    return max(plays, key=merit)


def _into_lacks(sight: Sight, lacks: Lacks, held: int, tame: int) -> Callable[[Effect], float]:
    def steer(effect: Effect) -> float:
        rank = same_rank(effect.top) & tame
        by_rank = share_lacking(lacks, held, rank) if rank else 0
        return 2 * share_lacking(lacks, held, effect.suit & tame) + by_rank

    return steer
