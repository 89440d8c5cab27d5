"""A date's deal: the first of its candidate seeds that good play wins and careless play loses."""

import hmac
from collections.abc import Iterable
from datetime import date
from itertools import count
from random import Random

from msgspec import Struct

from crazy_eights.bots.easy import easy
from crazy_eights.bots.medium import medium_in
from crazy_eights.features.daily.solver import PERSON, let_bots_move, solve
from crazy_eights.game.deal import deal
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.state import Fact, Game
from crazy_eights.game.turn import take_turn
from crazy_eights.game.view import sight
from crazy_eights.rooms.kinds.attempt import DAILY_RULES, DAILY_SEATS
from crazy_eights_protocol.commands import Move

LEAST_CHOICES = 4
# Random play is to win one time in four at most. The bar is lower, as the trial is only a sample.
_RANDOM_ROUNDS = 100
_MOST_RANDOM_WINS = 20
# A trial is given up once it is so many wins beyond the bar's pace.
_HOPELESS = 5


class DailyDeal(Struct, frozen=True, omit_defaults=True):
    """A line is the person's moves, with the steps of a fresh game.

    `par_line` is a shortest win. `fair_line` is Expert's, which sees no hidden card; a deal that
    was chosen only for being winnable has none.
    """

    seed: bytes
    par: int
    par_line: tuple[Move, ...]
    fair_line: tuple[Move, ...] | None = None


def find_deal(secret: bytes, day: date) -> DailyDeal:
    """Searches, at worst for seconds: keep it off the event loop."""
    seeds = (candidate_seed(secret, day, number) for number in count())
    return next(filter(None, map(_worth_a_daily, seeds)))


def candidate_seed(secret: bytes, day: date, number: int) -> bytes:
    return hmac.digest(secret, day.isoformat().encode() + number.to_bytes(4), "sha256")


def open_daily(seed: bytes) -> tuple[Game, list[Fact]]:
    return begin(deal(DAILY_RULES, DAILY_SEATS, PERSON, seed), DAILY_RULES)


def play_line(seed: bytes, line: Iterable[Move]) -> list[Fact]:
    """All that happens when the line is played."""
    game, facts = open_daily(seed)
    for move in line:
        game, own = make_move(game, DAILY_RULES, move)
        game, replies = let_bots_move(game, DAILY_RULES)
        facts += own + replies
    return facts


def _worth_a_daily(seed: bytes) -> DailyDeal | None:
    game = open_daily(seed)[0]
    fair_line = _experts_win(seed)
    if fair_line and _random_play_loses(game) and (par := solve(game, DAILY_RULES)):
        return DailyDeal(seed, par.turns, par.line, fair_line)
    return None


def _experts_win(seed: bytes) -> tuple[Move, ...] | None:
    """None if Expert's policy loses, or has too few choices to make."""
    # Late, so that only the solver's process loads the network.
    from crazy_eights.bots.expert.policy import ranked

    game, facts = open_daily(seed)
    line, choices = [], 0
    while not game.round.ending:
        (move, _), *others = ranked(sight(game, DAILY_RULES, facts))
        line.append(move)
        choices += bool(others)
        game, own = make_move(game, DAILY_RULES, move)
        game, replies = let_bots_move(game, DAILY_RULES)
        facts += own + replies
    return tuple(line) if game.round.ending.winner == PERSON and choices >= LEAST_CHOICES else None


def _random_play_loses(game: Game) -> bool:
    chance, wins = Random(game.round.seed), 0
    for played in range(1, _RANDOM_ROUNDS + 1):
        wins += _random_play_wins(game, chance)
        if wins > min(_MOST_RANDOM_WINS, _HOPELESS + played * _MOST_RANDOM_WINS // _RANDOM_ROUNDS):
            return False
    return True


def _random_play_wins(game: Game, chance: Random) -> bool:
    round = game.round
    while not round.ending:
        if round.turn == PERSON:
            move = easy(sight(Game(0, 1, 1, game.scores, round), DAILY_RULES, ()), chance)
        else:
            move = medium_in(round, DAILY_RULES)
        round = take_turn(round, DAILY_RULES, move)[0]
    return round.ending.winner == PERSON
