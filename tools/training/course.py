"""What the networks practise, against whom, and for how long."""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from crazy_eights.bots.expert.wide_features import is_wide
from crazy_eights_protocol.rules import PRESETS, Preset, Rules
from tools.training.experience import Episode, Player, lessons_of, play_round
from tools.training.learning import Learner, new_layers, teach_critic, teach_policy
from tools.training.network import Layers
from tools.training.random_rules import random_rules

# The policy scores moves from what a seat sees. The critic scores rounds with all hands open.
Network: TypeAlias = Literal["policy", "critic"]

_FEATURES, _WIDE_FEATURES, _OUTLOOK = 84, 117, 60
_HIDDEN = (64, 32, 1)
_POLICY_RATE, _CRITIC_RATE = 0.0012, 0.003
_CURIOSITY = 0.003
# Until the critic knows something, its advice would only unsettle the policy.
_CRITIC_FIRST = 0.03
_OPPONENTS: dict[Player, float] = {"medium": 0.78, "learner": 0.17, "easy": 0.05}
_RANDOM_SEATS = (2, 2, 3, 3, 4, 6)


class Course(NamedTuple):
    """A lesson takes `steps` at each of `tables` (preset and seats), and at `random_tables`."""

    lessons: int
    steps: int
    tables: tuple[tuple[Preset, int], ...]
    random_tables: int
    wide: bool = False  # which of Expert's networks it is for


class Report(NamedTuple):
    """The networks after a lesson, and the share of rounds won against Medium at each set table."""

    networks: dict[Network, Layers]
    wins: list[float]


_AT_TWO: tuple[Preset, ...] = (
    *("classic", "basic", "one_draw", "free_draw"),
    *("short_countdown", "mau_mau", "pesten", "switch", "huit_americain"),
)
COURSE = Course(36, 3000, (*((preset, 2) for preset in _AT_TWO), ("classic", 3)), 3)
_WIDE_AT_TWO: tuple[Preset, ...] = (
    *("colours", "party_colours", "party_colours", "tschau_sepp", "hundred_and_one"),
    *("prsi",) * 4,  # the game with the most luck in it, and so the hardest to learn from
)
WIDE_COURSE = Course(60, 5000, (*((at, 2) for at in _WIDE_AT_TWO), ("party_colours", 4)), 2, True)


def untrained(seed: int, wide: bool = False) -> dict[Network, Layers]:
    chance = np.random.default_rng(seed)
    return {
        "policy": new_layers((_WIDE_FEATURES if wide else _FEATURES, *_HIDDEN), chance),
        "critic": new_layers((_OUTLOOK, *_HIDDEN), chance),
    }


def train(course: Course, start: dict[Network, Layers], seed: int) -> Iterator[Report]:
    chance, shuffler = Random(seed), np.random.default_rng(seed)
    policy, critic = Learner(start["policy"]), Learner(start["critic"])
    for lesson in range(course.lessons):
        episodes, wins = [], []
        for preset, seats in course.tables:
            played, won = _practise(PRESETS[preset], seats, course.steps, policy.layers, chance)
            episodes += played
            wins.append(fmean(won or [0]))
        # Many short visits, so that no lesson is about one odd table.
        for seats in chance.choices(_RANDOM_SEATS, k=10 * course.random_tables):
            while is_wide(rules := random_rules(chance, seats)) != course.wide:
                pass
            episodes += _practise(rules, seats, course.steps // 10, policy.layers, chance)[0]
        lessons, ahead = lessons_of(episodes, critic.layers), 1 - lesson / course.lessons
        for _ in range(2):
            teach_critic(critic, lessons, _CRITIC_RATE * ahead, shuffler)
            if lesson >= int(_CRITIC_FIRST * course.lessons):
                curiosity = _CURIOSITY * (0.3 + ahead)
                teach_policy(policy, lessons, _POLICY_RATE * ahead, curiosity, shuffler)
        yield Report({"policy": policy.layers, "critic": critic.layers}, wins)


def _practise(
    rules: Rules, seats: int, steps: int, policy: Layers, chance: Random
) -> tuple[list[Episode], list[bool]]:
    episodes: list[Episode] = []
    won = []
    while steps > 0:
        (opponent,) = chance.choices(list(_OPPONENTS), list(_OPPONENTS.values()))
        played = play_round(rules, ["learner", *[opponent] * (seats - 1)], policy, chance)
        steps -= 1 + sum(len(episode.steps) for episode in played)
        episodes += played
        if opponent == "medium" and played[0].reward is not None:
            won.append(played[0].reward > 0.5)
    return episodes, won
