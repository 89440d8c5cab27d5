from datetime import date, timedelta
from random import Random

import pytest

from crazy_eights.bots.easy import easy
from crazy_eights.bots.expert.policy import policy, ranked
from crazy_eights.bots.medium import medium
from crazy_eights.features.daily.deal import find_deal, open_daily, play_line
from crazy_eights.game.cards import SUITS
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.match import check_turn, make_move
from crazy_eights.game.view import sight
from crazy_eights.rooms.kinds.attempt import DAILY_RULES
from crazy_eights_protocol.commands import Draw, Pass, Play
from tests.support.dailies import SECRET


@pytest.fixture(scope="module")
def deals():
    return [find_deal(SECRET, date(2026, 1, 1) + timedelta(days)) for days in range(20)]


def can_win_within(game, turns):
    """Tries every line of so many turns, with none of the solver's code or shortcuts."""
    while game.round.turn != 0 and not game.round.ending:
        game, _ = make_move(game, DAILY_RULES, medium(sight(game, DAILY_RULES, [])))
    if game.round.ending:
        return game.round.ending.winner == 0
    if game.round.turns[0] == turns:
        return False
    legal = legal_moves(game.round, DAILY_RULES)
    moves = [
        Play(0, card, suit) for card in legal.play for suit in SUITS[: 4 if "8" in card else 1]
    ]
    moves += [Draw(0)] * legal.draw + [Pass(0)] * legal.pass_
    return any(can_win_within(make_move(game, DAILY_RULES, move)[0], turns) for move in moves)


def played(daily, strategy):
    """The end of the round, its facts, and what the person saw before each move."""
    (game, facts), sights = open_daily(daily.seed), []
    while not game.round.ending:
        seen = sight(game, DAILY_RULES, facts)
        move = medium(seen) if seen.seat else strategy(seen)
        sights += [] if seen.seat else [seen]
        check_turn(game, seen.seat, move.step)
        game, more = make_move(game, DAILY_RULES, move)
        facts += more
    return game.round.ending, facts, sights


def test_a_par_line_wins_in_exactly_par_turns(deals):
    for daily in deals:
        line = iter(daily.par_line)
        end, facts, _ = played(daily, lambda _, line=line: next(line))
        assert (end.winner, end.turns[0], list(line)) == (0, daily.par, [])
        assert play_line(daily.seed, daily.par_line) == facts


def test_an_exhaustive_search_finds_par_and_nothing_shorter(deals):
    assert max(daily.par for daily in deals) >= 15
    for daily in deals:
        game, _ = open_daily(daily.seed)
        assert can_win_within(game, daily.par)
        assert not can_win_within(game, daily.par - 1)


def test_the_fair_line_is_experts_and_wins_by_four_choices_or_more(deals):
    for daily in deals:
        end, facts, sights = played(daily, policy)
        assert end.winner == 0
        assert play_line(daily.seed, daily.fair_line) == facts
        assert sum(len(ranked(seen)) > 1 for seen in sights) >= 4


def test_random_play_wins_one_in_four_at_most(deals):
    chance = Random(1)
    ends = [played(daily, lambda seen: easy(seen, chance))[0] for daily in deals * 20]
    assert sum(end.winner == 0 for end in ends) <= len(ends) / 4


def test_a_deal_follows_from_the_secret_and_the_date(deals):
    assert find_deal(SECRET, date(2026, 1, 1)) == deals[0]
    assert find_deal(b"another secret", date(2026, 1, 1)).seed != deals[0].seed
