"""A date's deal: the first of its candidate seeds that is proved winnable."""

import hmac
from datetime import date

from msgspec import Struct

from crazy_eights.features.daily.solver import PERSON, let_bots_move, solve
from crazy_eights.game.deal import deal
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.state import Fact, Game
from crazy_eights.rooms.kinds.attempt import DAILY_RULES, DAILY_SEATS
from crazy_eights_protocol.commands import Move


class DailyDeal(Struct, frozen=True):
    """`par_line` is the person's moves in a shortest win, with the steps of a fresh game."""

    seed: bytes
    par: int
    par_line: tuple[Move, ...]


def find_deal(secret: bytes, day: date) -> DailyDeal:
    """Searches, at worst for seconds: keep it off the event loop."""
    number = 0
    while True:
        seed = candidate_seed(secret, day, number)
        if solution := solve(open_daily(seed)[0], DAILY_RULES):
            return DailyDeal(seed, solution.turns, solution.line)
        number += 1


def candidate_seed(secret: bytes, day: date, number: int) -> bytes:
    return hmac.digest(secret, day.isoformat().encode() + number.to_bytes(4), "sha256")


def open_daily(seed: bytes) -> tuple[Game, list[Fact]]:
    return begin(deal(DAILY_RULES, DAILY_SEATS, PERSON, seed), DAILY_RULES)


def play_par(daily: DailyDeal) -> list[Fact]:
    """All that happens when the par line is played."""
    game, facts = open_daily(daily.seed)
    for move in daily.par_line:
        game, own = make_move(game, DAILY_RULES, move)
        game, replies = let_bots_move(game, DAILY_RULES)
        facts += own + replies
    return facts
