import pytest
from msgspec.structs import replace

from crazy_eights.game.match import begin, make_move
from crazy_eights.game.state import Game
from crazy_eights.game.view import public_view
from crazy_eights_protocol import Play
from crazy_eights_protocol.events import MatchOver
from crazy_eights_protocol.rules import Rules
from tests.game.notation import move
from tests.support.positions import position

WINS_20 = position("KH", "KC", "QC", top="5H")
STUCK = position("2C", "KC", "QC", top="5H", stock="")


def finish(rules, scores, dealt=WINS_20, last_move="KH"):
    game, _ = begin(dealt, rules)
    return make_move(replace(game, scores=scores), rules, move(last_move))


@pytest.mark.parametrize(
    ("target", "before", "over"),
    [(100, 79, False), (100, 80, True), ("by_seats", 129, False), ("by_seats", 130, True)],
)
def test_a_match_ends_when_a_seat_reaches_the_target(target, before, over):
    game, facts = finish(Rules(target=target), (before, 7, 0))
    assert (game.scores, game.over, MatchOver(0) in facts) == ((before + 20, 7, 0), over, over)


@pytest.mark.parametrize(("target", "over"), [(None, True), (100, False)])
def test_a_drawn_round_ends_only_a_match_of_one_round(target, over):
    rules = Rules(target=target, reshuffle=False, auto_pass=False)
    game, facts = finish(rules, (0, 0, 0), replace(STUCK, stuck=2), "pass")
    assert (game.round.ending.winner, game.over, MatchOver(None) in facts) == (None, over, over)


@pytest.mark.parametrize(("before", "match", "scores"), [(0, 1, (20, 7, 0)), (90, 2, (0, 0, 0))])
def test_rounds_and_steps_run_on_and_scores_only_within_a_match(before, match, scores):
    last, _ = finish(Rules(), (before, 7, 0))
    game, _ = begin(WINS_20, Rules(), last)
    assert (game.match_number, game.round_number, game.scores) == (match, 2, scores)
    assert game.step > last.step


@pytest.mark.parametrize(
    ("before", "after", "winner"),
    [
        ((0, 0, 0), (0, 50, 13), None),
        ((90, 150, 20), (90, 200, 33), 2),
        ((33, 150, 20), (33, 200, 33), None),
    ],
)
def test_under_penalty_scoring_the_lowest_wins_and_a_tie_plays_on(before, after, winner):
    game = Game(1, 1, 1, before, position("KH", "8C", "KS 3S", top="5H"))
    game, facts = make_move(game, Rules(scoring="penalty", target=200), Play(1, "KH"))
    result = public_view(game).result
    assert (game.scores, game.over, result.match_winner) == (after, winner is not None, winner)
    assert (result.winner, result.points, result.penalties) == (0, 0, (0, 50, 13))
    assert (MatchOver(winner) in facts) == game.over
