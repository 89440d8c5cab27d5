from itertools import combinations
from random import Random

import pytest

from crazy_eights.tournament.ratings import rate


def simulated(ratings, deals, chance):
    points = {}
    for one, other in combinations(ratings, 2):
        odds = 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400))
        points[one, other] = [sum(chance.random() < odds for _ in "ab") for _ in range(deals)]
        points[other, one] = [2 - taken for taken in points[one, other]]
    return rate(list(ratings), points)


def test_three_wins_to_one_are_191_points():
    rated = rate(["a", "b"], {("a", "b"): [2, 1] * 5000, ("b", "a"): [0, 1] * 5000})
    assert rated["a"].value - rated["b"].value == pytest.approx(190.8, abs=0.1)
    assert (rated["a"].ahead_of, rated["b"].ahead_of) == (["b"], [])


def test_intervals_hold_the_true_rating_19_times_in_20():
    truth, chance = {"a": 1600, "b": 1520, "c": 1480, "d": 1400}, Random(1)
    held = [
        abs(rating.value - truth[name]) < rating.margin
        for _ in range(150)
        for name, rating in simulated(truth, 50, chance).items()
    ]
    assert 0.93 < sum(held) / len(held) < 0.98


def test_equal_bots_are_seldom_told_apart_however_many_they_are():
    equals, chance = dict.fromkeys("abcdefghijkl", 1500), Random(2)
    runs = [simulated(equals, 20, chance).values() for _ in range(40)]
    assert sum(any(rating.ahead_of for rating in run) for run in runs) <= 3


@pytest.mark.parametrize(("deals", "ahead_of"), [(1, []), (50, ["b"]), (50_000, ["b"])])
def test_a_clean_sweep_counts_once_it_is_long(deals, ahead_of):
    best = rate(["a", "b"], {("a", "b"): [2] * deals, ("b", "a"): [0] * deals})["a"]
    assert 1500 < best.value < 3000
    assert best.ahead_of == ahead_of
