"""Search and vectorised training copy environments."""

import copy
import pickle
from functools import partial
from random import Random

import cloudpickle
import pytest

from crazy_eights.env import as_strategy, env, gym_env

each_way = pytest.mark.parametrize(
    "copied",
    [
        copy.copy,
        copy.deepcopy,
        lambda table: pickle.loads(pickle.dumps(table)),
        lambda table: pickle.loads(cloudpickle.dumps(table)),
    ],
    ids=["copy", "deepcopy", "pickle", "cloudpickle"],
)


def steps_of_all_seats(table, count):
    chance, seen = Random(1), []
    for _ in range(count):
        observation, reward, over, _, info = table.last()
        seen.append((*(each.tobytes() for each in observation.values()), reward, over))
        table.reset() if over else table.step(chance.choice(info["legal_actions"]))
    return seen


def steps_of_one_seat(table, count):
    chance, seen = Random(1), []
    for _ in range(count):
        action = chance.choice(table.action_masks().nonzero()[0].tolist())
        observation, reward, over, _, _ = table.step(action)
        seen.append((*(each.tobytes() for each in observation.values()), reward, over))
        if over:
            table.reset()
    return seen


def random_policy(chance, observation):
    return chance.choice(observation["action_mask"].nonzero()[0].tolist())


@each_way
@pytest.mark.parametrize(
    ("make", "steps"),
    [
        (lambda: env("pesten", seats=3), steps_of_all_seats),
        (lambda: gym_env("hard", "pesten"), steps_of_one_seat),
        (lambda: gym_env(as_strategy(partial(random_policy, Random(2)))), steps_of_one_seat),
    ],
    ids=["pettingzoo", "gymnasium", "against a policy"],
)
def test_a_copy_is_equal_and_independent(copied, make, steps):
    original, untouched = make(), make()
    for table in (original, untouched):
        table.reset(seed=3)
        steps(table, 5)
    expected = steps(untouched, 150)
    assert len(set(expected)) > 100
    assert steps(copied(original), 150) == expected
    assert steps(original, 150) == expected
