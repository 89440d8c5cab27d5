"""The shortest win for seat 0 against Medium bots, with every card known."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from crazy_eights.bots.medium import medium
from crazy_eights.game.cards import SUITS
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.match import make_move
from crazy_eights.game.state import Fact, Game
from crazy_eights.game.view import sight
from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.moves import wild_cards
from crazy_eights_protocol.rules import Rules

PERSON = 0
NODE_BUDGET = 5000


class Solution(NamedTuple):
    turns: int
    line: tuple[Move, ...]


def solve(game: Game, rules: Rules, budget: int = NODE_BUDGET) -> Solution | None:
    """None if no line wins, or if `budget` positions were too few to find the shortest.

    This is A*. Under the daily's rules a card takes a turn to play, so turns taken plus cards
    held never overestimates a win, and the first win to leave the queue is the shortest.
    """
    arrival = count()
    queue: list[tuple[int, int, int, Game, tuple[Move, ...]]] = []

    def enqueue(game: Game, line: tuple[Move, ...]) -> None:
        round = game.round
        if round.ending is None or round.ending.winner == PERSON:
            held = len(round.hands[PERSON])
            heappush(queue, (round.turns[PERSON] + held, held, next(arrival), game, line))

    enqueue(let_bots_move(game, rules)[0], ())
    for _ in range(budget):
        if not queue:
            break
        *_, game, line = heappop(queue)
        if game.round.ending:
            return Solution(game.round.turns[PERSON], line)
        for move in _choices(game, rules):
            moved, _ = make_move(game, rules, move)
            enqueue(let_bots_move(moved, rules)[0], (*line, move))
    return None


def let_bots_move(game: Game, rules: Rules) -> tuple[Game, list[Fact]]:
    """Plays on until it is the person's turn or the round ends."""
    facts: list[Fact] = []
    while game.round.turn != PERSON and not game.round.ending:
        # Medium has no memory, so it needs no history.
        game, more = make_move(game, rules, medium(sight(game, rules, ())))
        facts += more
    return game, facts


def _choices(game: Game, rules: Rules) -> Iterator[Move]:
    legal = legal_moves(game.round, rules)
    for card in legal.play:
        if card in wild_cards(legal) and len(game.round.hands[PERSON]) > 1:
            yield from (Play(game.step, card, suit) for suit in SUITS)
        else:
            yield Play(game.step, card)
    if legal.draw:
        yield Draw(game.step)
    if legal.pass_:
        yield Pass(game.step)
