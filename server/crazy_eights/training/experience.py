"""Plays practice rounds, and says of each decision how much better it went than expected."""

from typing import NamedTuple

import numpy as np

from crazy_eights.bots.bits import EIGHTS, PLAIN, same_rank, same_suit
from crazy_eights.bots.effect import Effect
from crazy_eights.bots.expert.features import Position, of_moves, of_position
from crazy_eights.bots.expert.lanes import Array, count, worth
from crazy_eights.bots.expert.network import Layers, scores
from crazy_eights.bots.expert.tables import UNFINISHED
from crazy_eights.training.practice import Practice

LEARNER, MEDIUM, CARELESS = range(3)

# A round's win is worth 1. Points count a little, for matches, and so does being brief.
_POINT = 0.001
_MOVE = 0.0003
# How far a decision answers for what follows the next one (the lambda of advantage estimation).
_TRACE = 0.8
_MAX_MOVES = 400
# The last few tables would cost more than all the others.
_STRAGGLERS = 0.08


class Decisions(NamedTuple):
    """`rows` has one for each option, `sizes` to a decision; the rest have one for a decision."""

    rows: Array
    sizes: Array
    chosen: Array  # counted from the decision's first option
    likelihood: Array
    critic_rows: Array
    value: Array
    advantage: Array


def play_out(
    tables: Practice, players: Array, policy: Layers, critic: Layers, chance: np.random.Generator
) -> Decisions:
    """`players` says who sits in each seat of each table."""
    steps: list[tuple[int, Array, Decisions]] = []
    moves = np.zeros(len(players))
    for step in range(_MAX_MOVES):
        if len(tables.ids) <= _STRAGGLERS * len(players):
            break
        hand = tables.hand()
        playable, may_draw = tables.legal(hand)
        effect = tables.medium(hand, playable, may_draw)
        on_turn = players[tables.ids, tables.turn]
        has_choice = (playable != 0) & (
            (count(playable) > 1)
            | (playable & EIGHTS != 0)
            | (effect.shed != effect.top)
            | may_draw
            | (tables.drawn * tables.rules.keep_drawn > 0)
        )
        for player in (LEARNER, CARELESS):
            at = np.flatnonzero(has_choice & (on_turn == player))
            if not len(at):
                continue
            owners, options = tables.options(at, playable, may_draw)
            sizes = np.bincount(owners)
            if player == LEARNER:
                decisions = _decide(tables, at, sizes, options, policy, critic, chance)
                steps.append((step, tables.ids[at] * tables.seats + tables.turn[at], decisions))
                chosen = decisions.chosen
            else:
                chosen = chance.integers(sizes - may_draw[at])
            for column, offered in zip(effect, options, strict=True):
                column[at] = offered[starts(sizes) + chosen]
        moves[tables.ids] += 1
        tables.move(effect)
    _credit(steps, _rewards(tables), moves.repeat(tables.seats))
    return joined([decisions for _, _, decisions in steps])


def joined(parts: list[Decisions]) -> Decisions:
    return Decisions(*map(np.concatenate, zip(*parts, strict=True)))


def starts(sizes: Array) -> Array:
    first: Array = sizes.cumsum() - sizes
    return first


def softmax(logits: Array, sizes: Array) -> Array:
    """Within each decision."""
    weights = np.exp(logits - np.maximum.reduceat(logits, starts(sizes)).repeat(sizes))
    chances: Array = weights / np.add.reduceat(weights, starts(sizes)).repeat(sizes)
    return chances


def feature_rows(tables: Practice, at: Array, sizes: Array, options: Effect) -> Array:
    position, rules, seats = tables.position(at), tables.rules, tables.seats
    repeated = Position._make(np.repeat(field, sizes, axis=-1) for field in position)
    general = _stacked(of_position(position, rules, seats, count)).repeat(sizes, axis=1)
    particular = _stacked(of_moves(repeated, [options], rules, seats, count)[0])
    return np.ascontiguousarray(np.vstack([general, particular]).T)


def _decide(
    tables: Practice,
    at: Array,
    sizes: Array,
    options: Effect,
    policy: Layers,
    critic: Layers,
    chance: np.random.Generator,
) -> Decisions:
    rows, first = feature_rows(tables, at, sizes, options), starts(sizes)
    logits = scores(policy, rows)
    chosen = _best(logits + chance.gumbel(size=len(logits)), sizes)
    favourite = _best(logits, sizes)
    secrets = _secrets(tables, at, Effect(*(column[favourite] for column in options)))
    critic_rows = np.hstack([rows[favourite], secrets.T])
    value = scores(critic, critic_rows)
    likelihood = softmax(logits, sizes)[chosen]
    return Decisions(rows, sizes, chosen - first, likelihood, critic_rows, value, value * 0)


def _best(values: Array, sizes: Array) -> Array:
    first = starts(sizes)
    is_best = values == np.maximum.reduceat(values, first).repeat(sizes)
    best: Array = np.maximum.reduceat(np.arange(len(values)) * is_best, first)
    return best


def _secrets(tables: Practice, at: Array, favourite: Effect) -> Array:
    """The critic sees the other hands, to tell luck from skill. Only training has a critic."""
    mine, theirs = tables.hand()[at] & PLAIN & ~favourite.shed, tables.hand(1)[at]
    plain = theirs & PLAIN
    answers = plain & (favourite.suit | same_rank(favourite.top))
    return _stacked(
        [
            count(theirs & EIGHTS),
            count(tables.hand(-1)[at] & EIGHTS),
            answers != 0,
            count(answers) / 2,
            count(answers & ~same_suit(mine) & ~same_rank(mine)),
            count(same_suit(plain)) / 26,
            count(same_rank(plain)) / 20,
            count(mine & ~same_suit(plain)) / 3,
            count(plain & ~same_suit(mine)) / 3,
            count(mine & same_rank(plain)) / 3,
        ]
    )


def _stacked(features: list[Array]) -> Array:
    stack = np.empty((len(features), len(features[0])), np.float32)
    for index, feature in enumerate(features):
        stack[index] = feature
    return stack


def _rewards(tables: Practice) -> Array:
    won = tables.winners[:, None] == np.arange(tables.seats)
    held = worth(tables.hands)
    points = np.where(won, held.sum(axis=1, keepdims=True) - held, -held)
    rewards: Array = won + _POINT * points.clip(-100, 100)
    rewards[tables.winners == UNFINISHED] = np.nan
    return rewards.ravel()


def _credit(steps: list[tuple[int, Array, Decisions]], values: Array, times: Array) -> None:
    """Fills in the advantages from the last move back; a round cut short goes as expected."""
    advantages = np.zeros(len(values))
    for step, seats, decisions in reversed(steps):
        surprise = np.nan_to_num(values[seats] - decisions.value) - _MOVE * (times[seats] - step)
        decisions.advantage[:] = advantages[seats] = surprise + _TRACE * advantages[seats]
        values[seats], times[seats] = decisions.value, step
