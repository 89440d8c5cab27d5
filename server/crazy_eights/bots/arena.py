"""Strategies play each other on duplicate deals: every deal once from every seat."""

from collections.abc import Sequence
from hashlib import sha256
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from crazy_eights.game.deal import deal
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.state import Game
from crazy_eights.game.view import events_seen, game_view
from crazy_eights_protocol.events import Event
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.settings import Rules
from crazy_eights_protocol.strategy import Strategy, illegal
from crazy_eights_protocol.views import Sight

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
        game = None
        for index in range(MAX_ROUNDS_IN_MATCH):
            cards = sha256(f"deal {seed} {number} {index}".encode()).digest()
            lead = index % seats if rules.lead == "rotate" else 0
            game = play_round(seated, chances, rules, cards, lead, game)
            rounds += 1
            turns += sum(game.round.turns)
            if game.over:
                break
        assert game and game.round.ending
        moves += game.step - game.round_number
        if game.over and game.round.ending.winner is not None:
            wins[(game.round.ending.winner + shift) % seats] += 1
    return Tally(wins, rounds, turns, moves)


def play_round(
    seated: Sequence[Strategy],
    chances: Sequence[Random],
    rules: Rules,
    seed: bytes,
    lead: int = 0,
    last: Game | None = None,
) -> Game:
    """Raises StrategyError for an illegal move."""
    game, facts = begin(deal(rules, len(seated), lead, seed), rules, last)
    seen: list[list[Event]] = [[] for _ in seated]
    while not game.round.ending:
        seat = game.round.turn
        # The projection turns each fact into one event, so a seat's events mark its place.
        seen[seat] += events_seen(facts[len(seen[seat]) :], seat)
        view = game_view(game, rules, seat)
        assert view.legal
        sight = Sight(seat, rules, view, view.legal, seen[seat])
        move = seated[seat](sight, chances[seat])
        try:
            game, new_facts = make_move(game, rules, move)
        except Refusal as refusal:
            raise illegal(sight, move, refusal.message) from None
        facts += new_facts
    return game


def share(tallies: Sequence[Tally], player: int) -> Share:
    """The games of one deal are not independent, so the interval counts deals. It needs two."""
    by_deal = [tally.wins[player] / len(tally.wins) for tally in tallies]
    return Share(fmean(by_deal), _Z_95 * stdev(by_deal) / sqrt(len(by_deal)))
