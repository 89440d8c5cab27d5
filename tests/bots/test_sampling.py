from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from crazy_eights.bots.expert.sampling import trials
from crazy_eights.bots.levels import wants_to_ponder
from crazy_eights.bots.medium import medium, medium_in
from crazy_eights.bots.playout import layouts
from crazy_eights.game.view import game_view
from crazy_eights_protocol import Play, play
from crazy_eights_protocol.rules import PRESETS
from tests.support.sights import any_table, arranged, positions, written


def test_layouts_differ_and_keep_to_what_a_draw_gave_away():
    seen = arranged("9H 4H 2D / 2C 7D / 3H 4C 5C", "5H", "9H draw 3H", "3S", draw_limit=1)
    hands = [round.hands[1] for round in layouts(seen, 100, Random(0))]
    assert not any(card[1] == "H" or card[0] in "98" for hand in hands for card in hand)
    assert len(set(hands)) > 90


@settings(max_examples=20, derandomize=True, deadline=None)
@given(any_table())
def test_a_layout_looks_just_like_the_real_round_and_medium_plays_it_alike(table):
    rules, seats, seed = table
    for game, _, seen in positions(rules, seats, seed, limit=40):
        (round,) = layouts(seen, 1, Random(seed))
        assert game_view(replace(game, round=round), rules, seen.seat) == seen.game
        assert sorted(sum(round.hands, round.stock)) == sorted(
            sum(game.round.hands, game.round.stock)
        )
        assert written(medium_in(round, rules)) == written(medium(seen))


@pytest.mark.parametrize("preset", PRESETS)
def test_expert_samples_under_every_preset(preset):
    sights = (
        seen for seed in range(20) for *_, seen in positions(PRESETS[preset], 2, seed, medium, 900)
    )
    assert any(wants_to_ponder("expert", seen) for seen in sights)


def test_trials_find_the_certain_win():
    # With two seats an ace skips, so ace and then king goes out at once.
    seen = arranged("AH KH / 2C 3D", "5H", action_cards=True)
    ace_first, king_first = trials(seen, [play(seen, "AH"), play(seen, "KH")], seed=0)
    assert min(ace_first) == 1
    assert 0.3 < sum(king_first) / len(king_first) < 0.95


def test_moves_meet_the_same_luck():
    once, again = trials(arranged("AH KH 3C / 2C 3D", "5H"), [Play(1, "AH")] * 2, seed=0)
    assert once == again
    assert len(set(once)) > 1
