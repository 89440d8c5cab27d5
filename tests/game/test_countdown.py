import pytest
from msgspec.structs import replace

from crazy_eights.game import scoring
from crazy_eights.game.deal import deal
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.state import Game
from crazy_eights.game.view import public_view
from crazy_eights_protocol.events import MatchOver
from crazy_eights_protocol.rules import PRESETS
from tests.game.notation import move, play
from tests.support.positions import cards, position

RULES = PRESETS["countdown"]


def test_every_seat_starts_at_the_level_with_that_many_cards_and_its_rank_never_starts():
    rules = PRESETS["short_countdown"]
    views = [public_view(begin(deal(rules, 3, 0, bytes([n]) * 32), rules)[0]) for n in range(100)]
    assert (views[0].levels, min(views[0].counts)) == ((4, 4, 4), 4)
    assert {view.top[0] for view in views} == set("A2356789TJQK")


@pytest.mark.parametrize(("level", "wild"), [(8, "8S"), (5, "5C"), (2, "2D"), (1, "AC")])
def test_only_the_rank_of_the_seats_own_level_is_wild(level, wild):
    round = position("8S 5C 2D AC", "3S", top="9H", levels=(level, 8))
    assert legal_moves(round, RULES).play == cards(wild)


def test_the_wild_rank_has_no_other_power_in_that_hand():
    round, happened = play(position("2D 3S 4S", "2C 5S", top="9H", levels=(2, 8)), RULES, "2D:S")
    assert (happened, round.owed) == ("0 plays 2D:S", 0)
    round, _ = play(position("2H 3S 4S", "2C 5S", top="9H", levels=(8, 2)), RULES, "2H")
    assert (round.owed, legal_moves(round, RULES).play) == (2, ())


@pytest.mark.parametrize(
    ("card", "level", "story"),
    [
        ("5C:D", 5, "0 plays 5C:D, 0 down to 4, 0 takes 4"),
        ("QS", 5, "0 plays QS, 0 down to 4, 0 takes 4, 1 takes 5, 1 skipped"),
        ("JS", 2, "0 plays JS, 0 down to 1, 0 takes 1, 0 last card, 1 skipped"),
    ],
)
def test_going_out_takes_a_seat_down_a_level_before_the_card_acts(card, level, story):
    round, happened = play(position(card[:2], "3S", top="9S", levels=(level, 8)), RULES, card)
    assert (happened, round.levels, round.ending) == (story, (level - 1, 8), None)


def test_going_out_at_level_one_wins_the_match_and_no_points():
    game = Game(1, 1, 1, (0, 0), position("KS", "3S", top="9S", levels=(1, 4)))
    game, facts = make_move(game, replace(RULES, target=100), move("KS"))
    assert (game.scores, facts[-1]) == ((0, 0), MatchOver(0))


@pytest.mark.parametrize(("levels", "winner"), [((2, 3, 3), 0), ((2, 2, 3), 1), ((3, 2, 2), None)])
def test_a_blocked_round_goes_to_the_lowest_level_and_then_the_fewest_cards(levels, winner):
    round = position("3S 4S", "5S", "6S", top="9H", levels=levels)
    assert scoring.blocked(round, RULES).winner == winner


@pytest.mark.parametrize(("turns", "ends"), [(3998, False), (3999, True)])
def test_the_cap_is_4000_turns(turns, ends):
    round = position("KH 3S 4S", "5S", top="9H", levels=(8, 8), turns=(turns, 0))
    assert bool(play(round, RULES, "KH")[0].ending) == ends
