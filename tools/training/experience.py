"""Plays practice rounds on the engine, and says how much better than expected each choice went."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from crazy_eights.bots.easy import easy
from crazy_eights.bots.effect import effect_of
from crazy_eights.bots.expert.features import Position, of_position
from crazy_eights.bots.expert.policy import choices, rows_for
from crazy_eights.bots.medium import medium_in
from crazy_eights.game.deal import deal
from crazy_eights.game.legal import playable
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.powers import powers_on_turn
from crazy_eights.game.state import Game
from crazy_eights.game.view import events_seen, game_view, sight
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Event
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.views import Sight
from tools.training.network import Array, Layers, scores
from tools.training.outlook import outlook, reward

Player: TypeAlias = Literal["learner", "medium", "easy"]

# A small cost for each choice keeps rounds brief.
_CHOICE = 0.0008
# How far a choice answers for what follows the next one (the lambda of advantage estimation).
_TRACE = 0.8
# A round that runs longer is cut short, and is taken to go as the critic expects.
_MOST_MOVES = 600


class Step(NamedTuple):
    """A learner on turn. With no choice it has no `rows`, and only the critic learns from it."""

    outlook: list[float]
    rows: Array | None = None  # one for each option
    chosen: int = 0
    likelihood: float = 1


class Episode(NamedTuple):
    """One seat's round."""

    steps: list[Step]
    reward: float | None


class Lessons(NamedTuple):
    """The first five are about choices, with `sizes` rows to each. The last two are about steps."""

    rows: Array
    sizes: Array
    chosen: Array
    likelihood: Array
    advantage: Array
    outlooks: Array
    returns: Array


def play_round(
    rules: Rules, players: Sequence[Player], policy: Layers, chance: Random
) -> list[Episode]:
    """An episode for each learner, in the order of the seats."""
    seats = len(players)
    game, facts = begin(deal(rules, seats, chance.randrange(seats), chance.randbytes(32)), rules)
    steps: dict[int, list[Step]] = {at: [] for at in range(seats) if players[at] == "learner"}
    seen: dict[int, list[Event]] = {seat: [] for seat in steps}
    while not game.round.ending and game.step < _MOST_MOVES:
        round, seat = game.round, game.round.turn
        if players[seat] == "easy":
            move = easy(sight(game, rules, ()), chance)
        elif seat in steps and playable(round, rules, powers_on_turn(round, rules)):
            seen[seat] += events_seen(facts[len(seen[seat]) :], seat)
            move, step = _explore(game, rules, seen[seat], policy, chance)
            steps[seat].append(step)
        else:
            if seat in steps and not round.drawn:
                steps[seat].append(Step(outlook(round, rules)))
            move = medium_in(round, rules)
        game, more = make_move(game, rules, move)
        facts += more
    ending = game.round.ending
    return [Episode(steps[at], reward(ending, rules, at) if ending else None) for at in steps]


def lessons_of(episodes: Sequence[Episode], critic: Layers) -> Lessons:
    steps = [step for episode in episodes for step in episode.steps]
    outlooks = np.array([step.outlook for step in steps], np.float32)
    values = scores(critic, outlooks)
    advantages = np.array(_advantages(episodes, values.tolist()), np.float32)
    chose = [at for at, step in enumerate(steps) if step.rows is not None]
    rows = [step.rows for step in steps if step.rows is not None]
    return Lessons(
        rows=np.concatenate(rows),
        sizes=np.array(list(map(len, rows))),
        chosen=np.array([steps[at].chosen for at in chose]),
        likelihood=np.array([steps[at].likelihood for at in chose]),
        advantage=advantages[chose],
        outlooks=outlooks,
        returns=values + advantages,
    )


def _explore(
    game: Game, rules: Rules, events: list[Event], policy: Layers, chance: Random
) -> tuple[Move, Step]:
    """Makes each move in proportion to e^score."""
    seat = game.round.turn
    view, prospects = game_view(game, rules, seat), outlook(game.round, rules)
    assert view.legal
    moves, at = choices(Sight(seat, rules, view, view.legal, events))
    if at is None:
        return moves[0], Step(prospects)
    rows = feature_rows(at, moves)
    merits = scores(policy, rows).tolist()
    best = max(merits)
    weights = [exp(merit - best) for merit in merits]
    (chosen,) = chance.choices(range(len(moves)), weights)
    return moves[chosen], Step(prospects, rows, chosen, weights[chosen] / sum(weights))


def _advantages(episodes: Sequence[Episode], values: list[float]) -> list[float]:
    """Works from the last step back, using up `values`."""
    found = []
    for steps, outcome in reversed(episodes):
        advantage = 0.0
        for step in reversed(steps):
            value = values.pop()
            surprise = 0 if outcome is None else outcome - value
            advantage = surprise - _CHOICE * (step.rows is not None) + _TRACE * advantage
            found.append(advantage)
            outcome = value
    return found[::-1]


def feature_rows(at: Position, moves: Sequence[Move]) -> Array:
    general, effects = of_position(at), [effect_of(at.sight, move) for move in moves]
    return np.array([general + particular for particular in rows_for(at, effects)], np.float32)
