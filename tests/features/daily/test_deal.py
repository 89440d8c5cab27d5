import hmac
from datetime import date, timedelta
from hashlib import sha256

import pytest

from crazy_eights.bots.medium import medium
from crazy_eights.features.daily.deal import find_deal, open_daily, play_par
from crazy_eights.game.cards import SUITS
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.match import check_turn, make_move
from crazy_eights.game.view import sight
from crazy_eights.rooms.kinds.attempt import DAILY_RULES
from crazy_eights_protocol.commands import Draw, Pass, Play
from tests.support.dailies import SECRET


@pytest.fixture(scope="module")
def year():
    return [find_deal(SECRET, date(2026, 1, 1) + timedelta(days)) for days in range(365)]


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


def test_every_par_line_of_a_year_wins_in_exactly_par_turns(year):
    for daily in year:
        game, facts = open_daily(daily.seed)
        line = list(daily.par_line)
        while not game.round.ending:
            seat = game.round.turn
            move = medium(sight(game, DAILY_RULES, facts)) if seat else line.pop(0)
            check_turn(game, seat, move.step)
            game, more = make_move(game, DAILY_RULES, move)
            facts += more
        assert (game.round.ending.winner, game.round.turns[0], line) == (0, daily.par, [])
        assert play_par(daily) == facts


def test_an_exhaustive_search_finds_par_and_nothing_shorter(year):
    sample = year[::5]
    assert max(daily.par for daily in sample) >= 15
    for daily in sample:
        game, _ = open_daily(daily.seed)
        assert can_win_within(game, daily.par)
        assert not can_win_within(game, daily.par - 1)


@pytest.mark.parametrize(
    ("day", "candidate", "seed", "par"),
    [
        ("2026-01-01", 0, "98a5749f3237efe3", 9),
        ("2026-01-02", 0, "804811477dafafd6", 5),
        ("2028-02-29", 1, "3d18e25a8414c6be", 15),
    ],
)
def test_no_release_changes_a_known_deal(day, candidate, seed, par):
    daily = find_deal(SECRET, date.fromisoformat(day))
    assert (daily.seed.hex()[:16], daily.par) == (seed, par)
    assert daily.seed == hmac.digest(SECRET, day.encode() + bytes([0, 0, 0, candidate]), "sha256")


def test_no_release_changes_any_deal_of_a_year(year):
    digest = sha256(b"".join(daily.seed + bytes([daily.par]) for daily in year)).hexdigest()
    assert digest == "37f95be8064e99c0fd8e5a533818862fd6b10934b3c354d0565839aac51d6278"


def test_another_deployment_has_other_deals(year):
    assert find_deal(b"another secret", date(2026, 1, 1)).seed != year[0].seed
