"""Which doubtful choices really mattered.

Both moves are played out on the same layouts of the unseen cards. A short trial picks the
likeliest doubts, and a long one on fresh layouts decides, so that picking adds no false marks.
"""

from collections.abc import Sequence
from heapq import nlargest
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from crazy_eights.bots.hint import contrast
from crazy_eights.bots.playout import layouts, played_out
from crazy_eights.learn.choices import Choice
from crazy_eights_protocol.learn import TurningPoint

# The bounds on work are counts, so a round's review is the same each time and on any machine.
_DOUBTS_TRIED = 6
_SHORT_TRIAL = 80
MOST_POINTS = 3
_LONG_TRIAL = 800
_LEAST_DOUBT = 1.0
# In standard errors. Of moves that are equally good, this marks one in 160.
_BEYOND_NOISE = 2.5
_LEAST_GAIN = 0.03
_Z_95 = 1.96


class Trial(NamedTuple):
    """The chance of winning after each move, and the standard error of the difference."""

    played: float
    better: float
    error: float

    @property
    def gain(self) -> float:
        return self.better - self.played


def turning_points(choices: Sequence[Choice]) -> list[TurningPoint]:
    doubts = [choice for choice in choices if choice.doubt >= _LEAST_DOUBT]
    doubts = nlargest(_DOUBTS_TRIED, doubts, key=lambda choice: choice.doubt)
    if len(doubts) > MOST_POINTS:
        doubts = nlargest(MOST_POINTS, doubts, key=lambda choice: trial(choice, _SHORT_TRIAL).gain)
    points = []
    for choice in sorted(doubts, key=lambda choice: choice.frame):
        found = trial(choice, _LONG_TRIAL)
        if found.gain >= max(_LEAST_GAIN, _BEYOND_NOISE * found.error):
            points.append(_turning_point(choice, found))
    return points


def trial(choice: Choice, count: int) -> Trial:
    """Trials of different lengths share no layouts."""
    rules = choice.sight.rules
    played, better = [], []
    for round in layouts(choice.sight, count, Random(f"{choice.frame} {count}")):
        played.append(played_out(round, rules, choice.played))
        better.append(played_out(round, rules, choice.better))
    gains = [one - other for one, other in zip(better, played, strict=True)]
    return Trial(fmean(played), fmean(better), pstdev(gains) / sqrt(count))


def _turning_point(choice: Choice, found: Trial) -> TurningPoint:
    sight = choice.sight
    return TurningPoint(
        choice.frame,
        sight.game,
        tuple(sight.events),
        choice.played,
        choice.better,
        round(100 * found.played),
        round(100 * found.better),
        round(100 * _Z_95 * found.error),
        *contrast(sight, choice.better, choice.played),
    )
