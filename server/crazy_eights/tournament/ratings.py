"""Bradley-Terry ratings on Elo's scale, and which of them are told apart."""

from collections.abc import Collection, Mapping
from itertools import combinations
from math import comb, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

MEAN_RATING = 1500
_ELO_PER_LOGIT = 400 / log(10)
_DOUBT = 0.05
_NEWTON_STEPS = 50


class Rating(NamedTuple):
    """`margin` is half the width of the 95% interval. `ahead_of`: those it is surely above."""

    value: float
    margin: float
    ahead_of: list[str]


def rate(
    names: list[str], points: Mapping[tuple[str, str], Collection[float]]
) -> dict[str, Rating]:
    """`points[a, b]` has what `a` took from each mirrored deal against `b`, out of 2."""
    count = len(names)
    if count < 2:
        return {name: Rating(MEAN_RATING, 0, []) for name in names}
    deals, taken, squares = np.zeros((3, count, count))
    for pair in combinations(range(count), 2):
        for one, other in (pair, pair[::-1]):
            by_deal = np.fromiter(points[names[one], names[other]], float)
            deals[one, other], taken[one, other] = len(by_deal), by_deal.sum()
            squares[one, other] = by_deal @ by_deal

    # Each pairing is given one more deal, split evenly. Without it, a bot that never lost would
    # have no finite rating, and a short run of luck would look certain.
    extra = 1 - np.eye(count)
    strength = np.zeros(count)
    for _ in range(_NEWTON_STEPS):
        expected = 2 / (1 + np.exp(strength[None, :] - strength[:, None]))
        slope = (taken + extra - (deals + extra) * expected).sum(axis=1)
        information = _by_bot((deals + extra) * expected * (1 - expected / 2))
        # Only differences are known, so the mean is held at zero.
        inverse = np.linalg.inv(information + 1 / count) - 1 / count
        strength += inverse @ slope

    # The sandwich estimate, by deal: the two rounds of a deal are not independent.
    errors = squares - 2 * expected * taken + deals * expected**2 + extra
    covariance = inverse @ _by_bot(errors) @ inverse

    alone = NormalDist().inv_cdf(1 - _DOUBT / 2)
    # Bonferroni: all the comparisons hold together, 19 times in 20.
    together = NormalDist().inv_cdf(1 - _DOUBT / 2 / comb(count, 2))
    variance = covariance.diagonal()
    spread = np.sqrt(np.abs(variance[:, None] + variance[None, :] - 2 * covariance))
    ahead = strength[:, None] - strength[None, :] > together * spread
    return {
        name: Rating(
            MEAN_RATING + _ELO_PER_LOGIT * float(strength[one]),
            _ELO_PER_LOGIT * alone * sqrt(variance[one]),
            [names[other] for other in np.flatnonzero(ahead[one])],
        )
        for one, name in enumerate(names)
    }


def _by_bot(by_pairing: np.ndarray) -> np.ndarray:
    """The Laplacian of the pairings' weights."""
    matrix: np.ndarray = np.diag(by_pairing.sum(axis=1)) - by_pairing
    return matrix
