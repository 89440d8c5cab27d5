import pytest

from crazy_eights.load.steps import Step, Strain, verdict

CALM = Strain(cores=0.3, late_ms=1, commit_ms=2)


def step(players, p99_ms, node=CALM, generator=CALM, failures=0):
    return Step(players, 500, 3, p99_ms, failures, 2 if node else 0, node, generator)


@pytest.mark.parametrize(
    ("last", "told"),
    [
        (step(900, 300, node=Strain(0.97, 40, 45)), "The limit was the node."),
        (step(900, 300, node=Strain(0.5, 60, 70)), "The limit was the node."),
        (step(900, 300, node=Strain(0.4, 2, 90)), "The limit was Redis."),
        (step(900, 300, generator=Strain(0.95, 1)), "The limit was the load generator."),
        (step(900, 300, generator=Strain(0.5, 80)), "The limit was the load generator."),
        (step(900, 300, node=None), "give --metrics-url"),
        (step(900, 30, failures=4), "4 failures"),
    ],
)
def test_the_last_step_that_held_is_the_capacity_and_the_next_names_the_limit(last, told):
    capacity, limit = verdict([step(400, 20), step(600, 100), last], target_ms=100)
    assert "A node holds at least 300 players (600 in all)" in capacity
    assert told in limit


def test_a_search_that_met_no_limit_or_held_nobody_says_so():
    assert "No limit was met" in verdict([step(400, 20)], 100)[1]
    assert "Even 50 players" in verdict([step(50, 101)], 100)[0]
