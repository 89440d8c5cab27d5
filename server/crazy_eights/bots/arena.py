"""Strategies play each other on duplicate deals: every deal once from every seat."""

from collections.abc import Sequence
from hashlib import sha256
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from crazy_eights.bots.local_round import LocalRound
from crazy_eights.game.match import winner_to_lead
from crazy_eights.game.sides import side_of
from crazy_eights.game.standings import match_winner
from crazy_eights.game.state import Game
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.strategy import Strategy, illegal

# Under some rules a round can score nothing, so a match could go on for ever.
MAX_ROUNDS_IN_MATCH = 200
_Z_95 = 1.96


class Tally(NamedTuple):
    """What came of one deal, played once for each player."""

    wins: list[int]  # by player
    rounds: int
    turns: int
    moves: int


class Share(NamedTuple):
    """The share of games won, and half the width of its 95% interval."""

    won: float
    margin: float


def play_deal(players: Sequence[Strategy], rules: Rules, seed: int, number: int) -> Tally:
    """A game is a match, which with no `target` in the rules is one round."""
    seats = len(players)
    wins, rounds, turns, moves = [0] * seats, 0, 0, 0
    for shift in range(seats):
        seated = [players[(seat + shift) % seats] for seat in range(seats)]
        chances = [Random(f"chance {seed} {number} {shift} {seat}") for seat in range(seats)]
        game: Game | None = None
        for index in range(MAX_ROUNDS_IN_MATCH):
            cards = sha256(f"deal {seed} {number} {index}".encode()).digest()
            game = play_round(seated, chances, rules, cards, _lead(game, rules), game)
            rounds += 1
            turns += sum(game.round.turns)
            if game.over:
                break
        assert game
        moves += game.step - game.round_number
        for winner in side_of(match_winner(game), seats, rules):
            wins[(winner + shift) % seats] += 1
    return Tally(wins, rounds, turns, moves)


def _lead(last: Game | None, rules: Rules) -> int:
    if last is None or rules.lead == "first_seat":
        return 0
    winner = winner_to_lead(last, rules)
    return (last.round.lead + 1) % len(last.scores) if winner is None else winner


def play_round(
    seated: Sequence[Strategy],
    chances: Sequence[Random],
    rules: Rules,
    seed: bytes,
    lead: int = 0,
    last: Game | None = None,
) -> Game:
    """Raises StrategyError for an illegal move."""
    round = LocalRound(rules, len(seated), seed, lead, last)
    while (seat := round.turn) is not None:
        sight = round.sight()
        move = seated[seat](sight, chances[seat])
        try:
            round.move(move)
        except Refusal as refusal:
            raise illegal(sight, move, refusal.message) from None
    return round.game


def share(tallies: Sequence[Tally], player: int) -> Share:
    """The games of one deal are not independent, so the interval counts deals. It needs two."""
    by_deal = [tally.wins[player] / len(tally.wins) for tally in tallies]
    return Share(fmean(by_deal), _Z_95 * stdev(by_deal) / sqrt(len(by_deal)))
