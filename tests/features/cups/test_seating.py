from itertools import combinations
from random import Random

import pytest

from crazy_eights.features.cups.seating import seat, table_sizes


def seated(ranked, earlier, seats, rounds_after=0):
    search = seat(ranked, earlier, seats, rounds_after)
    while True:
        try:
            next(search)
        except StopIteration as done:
            return done.value


def pairs(tables):
    return {pair for table in tables for pair in combinations(sorted(table), 2)}


def repeats_by_round(people, seats, rounds):
    chance, earlier, repeats = Random(8), [], []
    for after in reversed(range(rounds)):
        tables = seated(chance.sample(range(people), people), earlier, seats, after)
        assert sorted(each for table in tables for each in table) == list(range(people))
        assert sorted(map(len, tables)) == sorted(table_sizes(people, seats))
        repeats.append(len(pairs(tables) & pairs(earlier)))
        earlier += tables
    return repeats


@pytest.mark.parametrize(
    ("people", "seats", "sizes"),
    [(18, 4, [4, 4, 4, 3, 3]), (5, 4, [3, 2]), (3, 6, [3]), (8, 4, [4, 4]), (5, 2, [3, 2])],
)
def test_tables_differ_in_size_by_one_at_most(people, seats, sizes):
    assert table_sizes(people, seats) == sizes


@pytest.mark.parametrize(
    ("people", "seats", "rounds"), [(8, 2, 7), (9, 3, 4), (16, 4, 5), (18, 4, 4), (500, 4, 4)]
)
def test_nobody_meets_twice_while_that_can_be_avoided(people, seats, rounds):
    assert repeats_by_round(people, seats, rounds) == [0] * rounds


def test_as_few_meet_again_as_must():
    assert repeats_by_round(8, 4, 2) == [0, 4]  # Each table has two from each of the last.
    assert repeats_by_round(12, 4, 2) == [0, 3]


def test_people_sit_with_the_nearest_that_they_have_not_met():
    assert seated([5, 4, 3, 2, 1, 0], [], 3) == [[5, 4, 3], [2, 1, 0]]
    assert seated([0, 1, 2, 3, 4, 5], [[0, 1]], 2) == [[0, 2], [1, 3], [4, 5]]
