"""The fast tables are a second statement of the rules, so they are held to the engine."""

from random import Random
from unittest.mock import patch

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from crazy_eights.bots.bits import BIT, EIGHTS, SUIT_BITS, bits_of
from crazy_eights.bots.effect import Effect, effect_of, goes_out
from crazy_eights.bots.expert import tables
from crazy_eights.bots.expert.features import of_moves, of_position
from crazy_eights.bots.expert.policy import position
from crazy_eights.bots.medium import medium
from crazy_eights.bots.memory import RECENT_EVENTS
from crazy_eights.game.deal import deal
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.view import sight
from crazy_eights.training.experience import feature_rows
from crazy_eights.training.practice import Practice
from crazy_eights_protocol import legal_moves
from crazy_eights_protocol.events import Drew
from tests.support.sights import any_rules

ONLY = np.array([0])


def practice_like(round, rules):
    columns = [bits_of(round.stock), 0, BIT[round.discards[-1]], SUIT_BITS[round.suit], 0, 1, 0, 0]
    hands = np.array([[bits_of(hand) for hand in round.hands]])
    return Practice(rules, hands, *(np.array([value]) for value in columns), np.zeros(1, np.uint64))


def alike(effect):
    """One eight is as good as another."""
    shed, top, suit, draws = map(int, effect)
    return (EIGHTS, EIGHTS, suit, draws) if shed & EIGHTS else (shed, top, suit, draws)


def compare_choices(practice, seen):
    hand = practice.hand()
    playable, may_draw = practice.legal(hand)
    assert (playable[0], may_draw[0]) == (bits_of(seen.legal.play), seen.legal.draw)
    moves = legal_moves(seen)
    if goes_out(seen, moves[0]):
        return
    if not seen.legal.groups:
        theirs = [column[0] for column in practice.medium(hand, playable, may_draw)]
        assert tuple(theirs) == effect_of(seen, medium(seen))
    if not seen.legal.play:
        return
    _, options = practice.options(ONLY, playable, may_draw)
    effects = [Effect(*map(int, option)) for option in zip(*options, strict=True)]
    assert sorted(map(alike, effects)) == sorted(alike(effect_of(seen, move)) for move in moves)
    rules, seats = seen.rules, len(seen.game.counts)
    # Training reads a little differently cards played together, and a penalty across a reshuffle.
    if len(seen.events) <= RECENT_EVENTS and not rules.multi_play:
        at = position(seen)
        general = of_position(at, rules, seats, int.bit_count)
        rows = [general + row for row in of_moves(at, effects, rules, seats, int.bit_count)]
        in_training = feature_rows(practice, ONLY, np.array([len(effects)]), options)
        np.testing.assert_allclose(in_training, rows, atol=1e-4)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(any_rules, st.integers(2, 5), st.integers(0, 2**32))
def test_practice_agrees_with_the_engine_and_with_what_expert_sees(rules, seats, seed):
    rules, chance = replace(rules, auto_pass=False), Random(seed)
    dealt = deal(rules, seats, 0, chance.randbytes(32))
    assume(dealt.discards[0][0] not in "A2JQ")
    game, facts = begin(dealt, rules)
    practice = practice_like(game.round, rules)
    for _ in range(100):
        seen = sight(game, rules, facts)
        compare_choices(practice, seen)
        move = chance.choice(legal_moves(seen))
        game, more = make_move(game, rules, move)
        facts += more
        drawn = (BIT[card] for fact in more if isinstance(fact, Drew) for card in fact.cards)
        with patch.object(tables, "pick", lambda stock, _, cards=drawn: picked(stock, cards)):
            practice.move(Effect(*(np.array([value]) for value in effect_of(seen, move))))
        round = game.round
        assert practice.hands[0].tolist() == [bits_of(hand) for hand in round.hands]
        if round.ending:
            winner = round.ending.winner
            assert practice.winners[0] == (tables.NOBODY if winner is None else winner)
            return
        state = practice.turn, practice.direction, practice.drawn, practice.owed
        assert np.concatenate(state).tolist() == [
            round.turn,
            round.direction,
            round.drawn,
            round.owed,
        ]
        assert practice.stock[0] | practice.pile[0] == bits_of(round.stock + round.discards[:-1])


def picked(stock, cards):
    """The card that the engine drew, which must be one that the fast table could have."""
    card = np.array([next(cards) for _ in stock], np.int64)
    assert (stock & card == card).all()
    return card


def test_a_pick_is_even_over_the_set():
    cards = ["AC", "KC", "7D", "2S", "8S", "KS"]
    picks = tables.pick(np.full(60, bits_of(cards)), (np.arange(60) + 0.5) / 60)
    assert picks.tolist() == [BIT[card] for card in cards for _ in range(10)]
