"""Expert's second thought: play its close choices out on many layouts of the unseen cards."""

from collections.abc import Sequence
from math import fsum, sqrt
from random import Random

from crazy_eights.bots.expert.policy import policy, ranked
from crazy_eights.bots.playout import layouts, played_out
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.moves import on_last_level
from crazy_eights_protocol.views import Sight

# Further from the end, or with more seats between, a few trials are mostly luck.
MOST_CARDS = 4
MOST_SEATS = 3
# In the policy's log odds.
CLOSE = 2.5
MOST_RIVALS = 3
# The bounds on work are counts, so a busy machine changes no choice.
LAYOUTS = 50
# A rival must lead by so many standard errors, and by more the less the policy likes it.
_DOUBT = 1.0
_MARGIN_PER_LOG_ODDS = 0.01


def close_choices(sight: Sight) -> list[tuple[Move, float]]:
    """The policy's move and its rivals, with how far each is behind; none if it is not close."""
    game = sight.game
    seats = len(game.counts) - len(game.out)
    if seats > MOST_SEATS or len(game.hand) > MOST_CARDS or not on_last_level(sight):
        return []
    close = [(move, behind) for move, behind in ranked(sight)[:MOST_RIVALS] if behind < CLOSE]
    return close if len(close) > 1 else []


def sample(sight: Sight, seed: int) -> Move:
    close = close_choices(sight)
    if not close:
        return policy(sight)
    moves, behind = zip(*close, strict=True)
    values = trials(sight, moves, seed)
    merits = [
        _sure_gain(own, values[0]) - _MARGIN_PER_LOG_ODDS * lag
        for own, lag in zip(values, behind, strict=True)
    ]
    return close[merits.index(max(merits))][0]


def _sure_gain(values: Sequence[float], usual: Sequence[float]) -> float:
    gains = [value - other for value, other in zip(values, usual, strict=True)]
    mean = fsum(gains) / len(gains)
    return mean - _DOUBT * sqrt(fsum((gain - mean) ** 2 for gain in gains)) / len(gains)


def trials(sight: Sight, moves: Sequence[Move], seed: int) -> list[list[float]]:
    """Whether each move wins on each layout. All meet the same ones, so only the move differs."""
    rounds = list(layouts(sight, LAYOUTS, Random(seed)))
    return [[played_out(round, sight.rules, move) for round in rounds] for move in moves]
