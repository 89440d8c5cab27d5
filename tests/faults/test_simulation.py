"""A few seconds of the simulation; `make sim` runs a million faults."""

import pytest

from tests.store.promises import keeps_its_promises, with_features
from tools.sim.clubs import Club
from tools.sim.network import Network
from tools.sim.planted import BUGS, planted
from tools.sim.restores import simulate_restore
from tools.sim.run import simulate
from tools.sim.world import World


def test_the_model_keeps_the_promises_that_redis_keeps():
    world = World(8)
    with world.in_charge():
        network = Network(world)
        store = with_features(network.store_for(world.outside))
        network.load_scripts(store)
        world.run(keeps_its_promises(store))
    assert world.errors == []


def test_nothing_is_lost_doubled_or_forked():
    history = simulate(seed=1, seconds=40)
    assert history.objections == []
    assert history.matches > 15 and history.strangers >= 8 and history.faults.total() > 1500
    assert history.households >= 6 and history.cups >= 2 and history.clubs >= 6


def test_a_restore_loses_nothing_and_one_that_rebuilds_no_deadline_is_found():
    assert simulate_restore(seed=4) == []
    with planted("restores no deadline"):
        found = (each.kind for seed in range(3, 13) for each in simulate_restore(seed))
        assert "unfinished" in found


def test_one_seed_gives_one_history():
    first, again, other = (simulate(seed, seconds=2) for seed in (2, 2, 3))
    assert first == again and first.digest != other.digest


@pytest.mark.parametrize("bug", BUGS)
def test_each_bug_can_still_be_planted(bug):
    sound = dict(vars(BUGS[bug][0]))
    with planted(bug):
        assert dict(vars(BUGS[bug][0])) != sound


def test_a_planted_bug_is_found():
    with planted("takes silence for success"):
        found = (each.kind for seed in range(5) for each in simulate(seed, seconds=5).objections)
        assert "lost" in found


def test_a_planted_bug_in_seasons_is_found(monkeypatch):
    monkeypatch.setattr("tools.sim.run._AT_ONCE", {Club: 6})
    with planted("passes on no tally in a season"):
        found = (each.kind for seed in range(20) for each in simulate(seed, seconds=15).objections)
        assert "kept" in found
