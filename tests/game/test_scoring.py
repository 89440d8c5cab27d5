"""Partners, places and knockout: what a round scores, and what that does to the match."""

import pytest
from msgspec.structs import replace

from crazy_eights.game.deal import deal
from crazy_eights.game.match import make_move, winner_to_lead
from crazy_eights.game.scoring import blocked
from crazy_eights.game.standings import match_winner, out_of_match, scored
from crazy_eights.game.state import Game
from crazy_eights_protocol.rules import PRESETS, Rules
from tests.game.notation import move
from tests.support.positions import position

PARTNERS = Rules(partners=True)
PLACES = Rules(scoring="places", target=10)
KNOCKOUT = PRESETS["hundred_and_one"]


def game_at(hands, scores, **fields):
    return Game(1, 1, 1, scores, position(*hands.split("/"), top="9H", stock="2C 3C", **fields))


def after(rules, hands, scores, moves, **fields):
    game = game_at(hands, scores, **fields)
    for text in moves.split():
        game, _ = make_move(game, rules, move(text))
    return game


def after_a_block(rules, hands, scores, **fields):
    game = game_at(hands, scores, **fields)
    ending = blocked(game.round, rules)
    return scored(replace(game, round=replace(game.round, ending=ending)), rules, ending)


def test_each_of_a_side_scores_the_other_sides_hands():
    game = after(PARTNERS, "KH/2S/8S/5S", (95, 9, 95, 9), "KH")
    assert (game.round.ending.points, game.scores, match_winner(game)) == (7, (102, 9, 102, 9), 0)


def test_a_blocked_round_goes_to_the_lighter_side():
    game = after_a_block(replace(PARTNERS, blocked="lowest_points"), "AS/4S/KS/3S", (0,) * 4)
    assert (game.round.ending.winner, game.scores) == (3, (0, 4, 0, 4))


def test_each_scores_the_number_that_finish_after_it():
    game = after(PLACES, "KH 2S 3S/2H/4H 4D/5H", (0,) * 4, "KH 2H 4H 5H")
    assert (game.round.out, game.round.ending, game.round.turn) == ((1, 3), None, 0)
    game = after(PLACES, "2S 3S//4H/", (0,) * 4, "4H", out=(1, 3), turn=2)
    ending = game.round.ending
    assert (ending.winner, ending.places, game.scores) == (1, (1, 3, 2, 0), (0, 3, 1, 2))


def test_in_a_blocked_round_those_still_in_are_placed_by_fewest_cards_and_then_points():
    ending = after_a_block(PLACES, "2S 3S//KS/4S", (0,) * 4, out=(1,)).round.ending
    assert (ending.reason, ending.winner, ending.places) == ("blocked", 1, (1, 3, 2, 0))


@pytest.mark.parametrize(("scores", "winner"), [((0, 12), 1), ((9, 10), None), ((10, 10), 0)])
def test_playing_for_places_the_highest_score_wins_and_a_tie_plays_on(scores, winner):
    assert match_winner(after(PLACES, "KH/2S", scores, "KH")) == winner


@pytest.mark.parametrize(("card", "score"), [("QH", -10), ("QS", -30), ("KH", 10)])
def test_a_bonus_comes_off_the_score_of_whoever_goes_out_on_it(card, score):
    assert after(KNOCKOUT, f"{card}/QD AS 9S JS KS", (10, 0), card).scores == (score, 20)


def test_above_the_target_is_out_and_on_it_is_back_to_nought():
    game = after(KNOCKOUT, "KH/TS/TC/TD", (0, 92, 91, 90), "KH")
    assert (game.scores, game.knocked_out, game.reset) == ((0, 102, 0, 100), (1,), (2,))
    assert not game.over


def test_a_seat_that_is_out_gets_no_cards_and_no_lead_and_is_not_counted():
    rules = replace(KNOCKOUT, hand_size=None)
    out = out_of_match(after(rules, "KH/TS/TC", (0, 92, 0), "KH"), rules)
    dealt = deal(rules, 3, 1, bytes(32), out)
    assert (list(map(len, dealt.hands)), dealt.lead, dealt.out) == ([7, 0, 7], 2, (1,))


def test_the_last_seat_left_wins_and_everybody_is_back_for_the_next_match():
    game = after(KNOCKOUT, "KH//TC", (100, 102, 95), "KH", out=(1,))
    assert (match_winner(game), out_of_match(game, KNOCKOUT)) == (0, ())


@pytest.mark.parametrize(
    ("scores", "winner", "out"), [((100, 102, 99, 100), 2, ()), ((99, 102, 99, 100), None, (1, 3))]
)
def test_if_the_last_go_out_together_the_lowest_wins_or_the_lowest_play_on(scores, winner, out):
    game = after_a_block(KNOCKOUT, "TS//TC/TD", scores, out=(1,))
    assert (match_winner(game), out_of_match(game, KNOCKOUT)) == (winner, out)


def test_the_winner_leads_only_under_that_option():
    game = after(KNOCKOUT, "6S/KH", (0, 0), "KH", turn=1)
    assert (winner_to_lead(game, KNOCKOUT), winner_to_lead(game, PLACES)) == (1, None)
