"""What the network practises, against whom, and for how long."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from crazy_eights.bots.expert.network import Layers
from crazy_eights.bots.expert.tables import UNFINISHED
from crazy_eights.training.experience import CARELESS, LEARNER, MEDIUM, joined, play_out
from crazy_eights.training.learning import Learner, learn
from crazy_eights.training.practice import Practice
from crazy_eights_protocol.settings import PRESETS, Preset, Rules

_FEATURES, _SECRETS = 61, 10
_HIDDEN = (64, 32)
_RATE = 0.003
_CURIOSITY = 0.006
_OPPONENTS = {MEDIUM: 0.65, LEARNER: 0.25, CARELESS: 0.1}


class Course(NamedTuple):
    """A lesson plays `rounds` at each of `tables` (preset and seats), and at one of any kind."""

    lessons: int
    rounds: int
    tables: tuple[tuple[Preset, int], ...]


class Report(NamedTuple):
    """The policy after a lesson, and its share of rounds against Medium at each set table."""

    policy: Layers
    wins: list[float]


COURSE = Course(180, 5000, (("classic", 2), ("basic", 2), ("one_draw", 2), ("classic", 3)))


def train(course: Course, seed: int) -> Iterator[Report]:
    chance = np.random.default_rng(seed)
    policy = Learner((_FEATURES, *_HIDDEN, 1), chance)
    critic = Learner((_FEATURES + _SECRETS, *_HIDDEN, 1), chance)
    set_tables = [(PRESETS[preset], seats) for preset, seats in course.tables]
    for lesson in range(course.lessons):
        parts, wins = [], []
        for rules, seats in [*set_tables, _any_table(chance)]:
            tables = Practice.deal(rules, seats, course.rounds, chance)
            opponents = chance.choice(list(_OPPONENTS), course.rounds, p=list(_OPPONENTS.values()))
            players = opponents[:, None].repeat(seats, axis=1)
            players[:, 0] = LEARNER
            parts.append(play_out(tables, players, policy.layers, critic.layers, chance))
            finished = (opponents == MEDIUM) & (tables.winners != UNFINISHED)
            wins.append(float(np.mean(tables.winners[finished] == 0)))
        ahead = 1 - lesson / course.lessons
        learn(policy, critic, joined(parts), _RATE * ahead, _CURIOSITY * (0.2 + ahead), chance)
        yield Report(policy.layers, wins[:-1])


def _any_table(chance: np.random.Generator) -> tuple[Rules, int]:
    def sometimes(share: float) -> bool:
        return chance.random() < share

    rules = replace(
        list(PRESETS.values())[chance.integers(len(PRESETS))],
        voluntary_draw=False,
        action_cards=sometimes(0.5),
        stack_twos=sometimes(0.3),
        skip_rank="J" if sometimes(0.3) else None,
        multi_play=sometimes(0.3),
        no_eight_finish=sometimes(0.3),
    )
    return rules, int(chance.choice([2, 2, 3, 4, 4, 5]))
