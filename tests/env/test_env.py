from collections import Counter
from copy import deepcopy
from functools import partial
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from msgspec.structs import replace
from pettingzoo.test import api_test, render_test, seed_test

from crazy_eights.env import (
    ACTIONS,
    FIELDS,
    FURTHER_FIELDS,
    SEAT_ACTIONS,
    Action,
    as_strategy,
    env,
    gym_env,
)
from crazy_eights.env.actions import CARDS, move_for
from crazy_eights_protocol import Pass, Play, StrategyError, legal_moves
from crazy_eights_protocol.rules import PRESETS

# PettingZoo's and Gymnasium's advice on style, from which their own card games are exempt by name.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

ILLEGAL = {"legal_actions": (), "illegal_action": True}
HOUSE = dict.fromkeys(["action_cards", "stack_twos", "multi_play", "last_card_call"], True)
POWERS = {"K": {"wild": True}, "5": {"does": "draw", "cards": 10, "answer": "any"}}
VARIANTS = [
    *({"preset": preset} for preset in PRESETS),
    {"rules": HOUSE, "seats": 6},
    {"preset": "party_colours", "rules": {"scoring": "places"}, "seats": 4},
    {"preset": "pesten", "rules": {"multi_play": True}, "seats": 12},
    {"rules": {"powers": POWERS, "packs": 4, "jokers": True}, "seats": 3},
]
each_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)


def turns(table, seed, most=150):
    """Plays at random, and gives the round and the observation before each card is chosen."""
    chance = Random(seed)
    table.reset(seed=seed)
    for _ in table.agent_iter(most):
        observation, _, over, _, info = table.last()
        if over:
            return
        assert info["legal_actions"] == tuple(np.flatnonzero(observation["action_mask"]))
        if info["legal_actions"][0] not in SEAT_ACTIONS:
            yield table._episode.round, observation
        table.step(chance.choice(info["legal_actions"]))


def cards_in(observation, field):
    counts = observation["observation"][FIELDS[field]]
    return +Counter(dict(zip(CARDS, counts, strict=True)))


@each_variant
def test_pettingzoo_accepts_it(variant):
    api_test(env(**variant), num_cycles=50)
    seed_test(partial(env, **variant), num_cycles=50)


@each_variant
def test_gymnasium_accepts_it(variant):
    check_env(gym_env("easy", **variant, render_mode="ansi"))


@each_variant
def test_the_mask_allows_what_the_rules_do(variant):
    def effect(round, move):
        after = deepcopy(round)
        after.move(move)
        game = after.game.round
        return tuple(sorted(game.hands[round.turn])), game.discards[-1], game.suit

    for round, observation in turns(env(**variant), seed=1, most=25):
        sight = round.sight()
        moves = [move_for(n, sight.game) for n in np.flatnonzero(observation["action_mask"])]
        offered = {effect(round, move) for move in moves}
        unnamed = [replace(m, seat=None) if isinstance(m, Play) else m for m in legal_moves(sight)]
        assert offered >= {effect(round, move) for move in unnamed}


@each_variant
def test_a_step_is_the_checked_move_of_its_number(variant):
    table, chance = env(**variant), Random(4)
    for round, observation in turns(table, seed=4, most=15):
        number = chance.choice(np.flatnonzero(observation["action_mask"]))
        stepped, checked = deepcopy(table._episode), deepcopy(round)
        stepped.act(number)
        if not stepped._swap:
            checked.move(move_for(number, round.sight().game))
            assert (stepped.round.game, stepped.round.events(0)) == (
                checked.game,
                checked.events(0),
            )


@each_variant
def test_an_observation_is_true_and_a_strategy_gets_the_same(variant):
    given = []
    strategy = as_strategy(lambda seen: given.append(seen) or seen["action_mask"].argmax())
    for round, observation in turns(env(**variant), seed=2):
        truth, values = round.game.round, observation["observation"]
        assert cards_in(observation, "hand") == Counter(truth.hands[truth.turn])
        assert cards_in(observation, "discards") == Counter(truth.discards)
        next_hand = truth.hands[(truth.turn + truth.direction) % len(truth.hands)]
        assert values[FIELDS["counts"]][1] == len(next_hand)
        assert values[FIELDS["owed"]] == truth.owed
        given.clear()
        strategy(round.sight(), Random(0))
        np.testing.assert_equal(given[0], observation)


def test_hidden_cards_do_not_show():
    table = env(seats=3, render_mode="ansi")
    for round, observation in turns(table, seed=3):
        real, picture = round.game, table.render()
        hands = [
            hand if seat == real.round.turn else ("AS",) * len(hand)
            for seat, hand in enumerate(real.round.hands)
        ]
        other = replace(real.round, hands=tuple(hands), stock=real.round.stock[::-1])
        round.game = replace(real, round=other)
        table._episode._follow([])
        np.testing.assert_equal(table.last()[0], observation)
        assert table.render() == picture
        round.game = real


def test_the_numbers_that_trained_policies_depend_on():
    assert (len(ACTIONS), FIELDS["lacks"], FIELDS["owed"].stop) == (326, slice(190, 238), 241)
    assert [ACTIONS[number] for number in (0, 53, 54, 138, 324)] == [
        Action("play", "AC"),
        Action("play", "XB"),
        Action("group", "AC"),
        Action("wild", "8C", "H"),
        Action("draw"),
    ]


def test_the_winner_gains_what_the_others_lose():
    table = env(seats=3)
    *_, (round, _) = turns(table, seed=4, most=10_000)
    assert table.rewards == {f"player_{n}": 1 if n == round.winner else -0.5 for n in range(3)}


@pytest.mark.parametrize(
    ("preset", "values", "actions"),
    [("pesten", 241, 326), ("colours", 241, 326), ("prsi", 256, 326), ("party_colours", 256, 337)],
)
def test_numbers_are_added_only_under_rules_that_need_them(preset, values, actions):
    observation, _ = gym_env(preset=preset).reset(seed=0)
    assert (len(observation["observation"]), len(observation["action_mask"])) == (values, actions)


def test_a_swap_takes_a_second_step_to_name_its_seat():
    table = env("party_colours", {"anticlockwise": True}, seats=4)
    round = next(round for round, _ in turns(table, seed=1) if round.sight().legal.swap)
    sight, hands = round.sight(), round.game.round.hands
    swap = ACTIONS.index(Action("play", sight.legal.swap[0]))
    table.step(swap)
    observation, *_, info = table.last()
    assert info["legal_actions"] == tuple(SEAT_ACTIONS[:3])
    assert observation["observation"][FURTHER_FIELDS["swapping"]] == 1
    table.step(SEAT_ACTIONS[2])
    named = (sight.seat + 3 * sight.game.direction) % 4
    assert round.game.round.hands[sight.seat] == hands[named]
    answers = iter([swap, SEAT_ACTIONS[2]])
    assert as_strategy(lambda _: next(answers))(sight, Random(0)).seat == named


@pytest.mark.parametrize(
    ("rules", "rewards"),
    [({"partners": True}, [-1, -1, 1, 1]), ({"scoring": "places"}, [-1, -1 / 3, 1 / 3, 1])],
)
def test_sides_and_places_share_the_reward(rules, rewards):
    table = env(rules=rules, seats=4)
    *_, (round, _) = turns(table, seed=4, most=10_000)
    assert sorted(table.rewards.values()) == pytest.approx(rewards)
    assert table.rewards[f"player_{round.winner}"] == 1


def test_an_action_that_is_masked_loses_the_round():
    table, joker = env(), ACTIONS.index(Action("play", "XR"))
    table.reset(seed=0)
    with pytest.raises(ValueError, match="from 0 to 325, not -1"):
        table.step(-1)
    table.step(joker)
    assert table.last()[1:] == (-1, True, False, ILLEGAL)

    seat = gym_env()
    seat.reset(seed=0)
    assert not seat.action_masks()[joker]
    assert seat.step(joker)[1:] == (-1, True, False, ILLEGAL)


def test_an_opponent_of_your_own_is_held_to_the_rules():
    seat = gym_env(lambda sight, _: Pass(sight.game.step), seats=12)
    with pytest.raises(StrategyError, match="not legal"):
        seat.reset(seed=0)


def test_it_renders(capsys):
    render_test(env)
    assert "> player_0: " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"preset": "uno"}, 'preset must be "'),
        ({"seats": 1}, "seats must be a whole number from 2 to 12"),
        ({"rules": {"hands": 5}}, "Unknown key 'rules.hands'"),
        ({"rules": {"packs": 1}, "seats": 12}, "too few cards"),
        ({"render_mode": "rgb_array"}, "render_mode must be"),
        ({"opponent": "best"}, "one of easy, normal"),
    ],
)
def test_a_bad_argument_is_named(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        gym_env(**arguments)


def test_the_rules_of_a_sight_can_be_given_whole():
    assert env(rules=PRESETS["switch"]).rules == PRESETS["switch"]
