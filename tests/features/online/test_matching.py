import pytest

from crazy_eights.features.online.leaving import wait_ms
from crazy_eights.features.online.matching import plan
from crazy_eights.features.online.skill import Skill, rate
from crazy_eights.rooms.seating.tickets import Seeker, Vacancy


def table(code, free=3, playing=False, **company):
    return Vacancy(code, free, playing, company)


@pytest.mark.parametrize(
    ("tables", "chosen"),
    [
        ([table("A"), table("B", bob=1000)], "B"),  # company before an empty table
        ([table("A"), table("B", playing=True, bob=1000)], "B"),  # a bot's seat too
        ([table("A", playing=True, bob=1500), table("B", cy=1000)], "B"),  # but it means a wait
        ([table("A", bob=1200), table("B", cy=1450), table("C", di=1800)], "B"),  # near ratings
        ([table("A", bob=1500), table("B", free=0, ann=1500, cy=900)], "B"),  # her own place
        ([table("A", free=0, bob=1500)], None),
        ([table("A", troll=1500), table("B")], "B"),
    ],
)
def test_where_a_seeker_is_sent(tables, chosen):
    ann = Seeker("ann", 1500, frozenset({"troll"}))
    assert plan([ann], tables) == (({chosen: [ann]}, []) if chosen else ({}, [ann]))


def test_those_who_ask_together_are_grouped_by_rating():
    seekers = [Seeker(str(rating), rating) for rating in (1900, 1100, 1800, 1200)]
    seated, _ = plan(seekers, [table("A", free=2), table("B", free=2)])
    assert [[each.rating for each in group] for group in seated.values()] == [
        [1100, 1200],
        [1800, 1900],
    ]


def test_two_who_ask_together_are_kept_apart_by_a_block():
    ann, bob = Seeker("ann", 1500, frozenset({"bob"})), Seeker("bob", 1500, frozenset({"ann"}))
    assert plan([ann, bob], [table("A")]) == ({"A": [ann]}, [bob])


def test_a_match_moves_ratings_by_place_and_makes_them_surer():
    first, second, last = rate([Skill()] * 3, [0, 1, 2])
    assert (Skill().rating, Skill().uncertainty) == (1500, 333)
    assert first.rating > second.rating > last.rating
    assert first.rating > 1500 > last.rating
    assert max(first.sigma, last.sigma) < Skill().sigma


@pytest.mark.parametrize(
    ("left_s_ago", "wait_s"),
    [
        ([], 0),
        ([0, 60], 0),
        ([10, 60, 600], 20),
        ([0, 60, 600, 6000], 60),
        ([0, 60, 90_000], 0),  # yesterday is forgotten
        ([0] * 50, 300),
    ],
)
def test_the_wait_of_somebody_who_leaves(left_s_ago, wait_s):
    assert wait_ms([-ago * 1000 for ago in left_s_ago], 0) == wait_s * 1000
