from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from crazy_eights.bots.arena import Tally, play_deal, play_round, share
from crazy_eights.bots.built_in import BUILT_IN
from crazy_eights.bots.medium import medium
from crazy_eights_protocol.events import Dealt, Drew
from crazy_eights_protocol.rules import PRESETS, Rules

ROUND = Rules(target=None)
LADDER = ["easy", "normal", "medium", "hard", "crazy", "expert-policy"]


def share_of(name, against, deals, rules=ROUND):
    players = [BUILT_IN[name], BUILT_IN[against]]
    return share([play_deal(players, rules, 0, number) for number in range(deals)], 0)


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LADDER)))
def test_each_level_beats_the_one_below(lower, higher):
    assert share_of(higher, lower, deals=700).won > 0.5


def test_experts_rounds_with_free_draws_are_about_as_long_as_mediums():
    rules = replace(PRESETS["free_draw"], target=None)

    def turns(name):
        players = [BUILT_IN[name], medium]
        return mean(play_deal(players, rules, 0, number).turns for number in range(60))

    assert turns("expert-policy") < 1.5 * turns("medium")


@pytest.mark.parametrize("preset", ["free_draw", "mau_mau", "pesten", "switch", "huit_americain"])
def test_expert_beats_medium_at_the_other_games(preset):
    assert (
        share_of("expert-policy", "medium", 100, replace(PRESETS[preset], target=None)).won > 0.52
    )


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_duplicate_deals_give_equal_players_exactly_equal_wins(seats):
    for number in range(10):
        assert play_deal([medium] * seats, ROUND, 0, number).wins == [1] * seats


def test_a_match_takes_several_rounds_and_has_one_winner():
    tally = play_deal([medium, medium], Rules(target=200), 0, 0)
    assert sum(tally.wins) == 2
    assert tally.rounds > 4


def test_the_interval_counts_deals():
    tallies = [Tally(wins, 2, 0, 0) for wins in ([2, 0], [1, 1], [1, 1], [0, 2])]
    assert share(tallies, 0) == pytest.approx((0.5, 1.96 * (1 / 6) ** 0.5 / 2))


def test_a_player_is_shown_its_own_cards_and_no_others():
    shown = []

    def watchful(sight, chance):
        dealt, *later = sight.events
        assert isinstance(dealt, Dealt)
        draws = [event for event in later if isinstance(event, Drew)]
        shown.extend((draw.seat == sight.seat, draw.cards is not None) for draw in draws)
        assert set(sight.game.hand) <= {*dealt.hand, *(c for d in draws for c in d.cards or ())}
        return medium(sight)

    play_round([watchful] * 3, [Random(0)] * 3, ROUND, bytes(32))
    assert set(shown) == {(True, True), (False, False)}
