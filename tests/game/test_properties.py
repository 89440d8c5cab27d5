"""Random legal play under random tables of powers, at 2 to 12 seats, checked at each step."""

from functools import cache
from random import Random

from msgspec.structs import replace

from crazy_eights.game.cards import DECK, JOKERS, fresh_deck
from crazy_eights.game.deal import deal
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.powers import powers_of
from crazy_eights.game.state import Deal, Rotation, Swap
from crazy_eights.game.steps import seats_in
from crazy_eights.game.turn import MAX_COUNTDOWN_TURNS, MAX_TURNS
from crazy_eights.game.view import events_seen, game_view, sight
from crazy_eights_protocol import Draw, Pass, Play, Refusal
from crazy_eights_protocol import legal_moves as moves_offered
from crazy_eights_protocol.events import Dealt, Drew, Played, Rotated, Swapped
from crazy_eights_protocol.rules import PRESETS
from tests.support.records import any_move
from tools.training.random_rules import random_rules

SEEDS = range(150)


@cache
def random_round(seed):
    """The rules, and each state from the deal to the end with the facts that led to it."""
    chance = Random(seed)
    seats = chance.randint(2, 12)
    rules = random_rules(chance, seats, most_powers=chance.choice([6, 30]))
    if seed < len(PRESETS):
        rules = list(PRESETS.values())[seed]
    out = chance.sample(range(seats), chance.randint(0, seats - 2))
    out = tuple(sorted(out)) if rules.scoring == "knockout" and not rules.countdown else ()
    steps = [begin(deal(rules, seats, 0, chance.randbytes(32), out), rules)]
    while not (game := steps[-1][0]).round.ending:
        steps.append(make_move(game, rules, any_move(game, rules, chance)))
        assert len(steps) < 20 * MAX_COUNTDOWN_TURNS, seed
    return rules, steps


def some_games(seed):
    rules, steps = random_round(seed)
    return [(rules, game) for game, _ in Random(seed).choices(steps[:-1] or steps, k=4)]


def accepted(game, rules, move):
    try:
        make_move(game, rules, move)
    except Refusal as refusal:
        assert refusal.cause
        return False
    return True


def test_no_card_appears_or_vanishes():
    for seed in SEEDS:
        rules, steps = random_round(seed)
        deck = sorted(fresh_deck(len(seats_in(steps[0][0].round)), rules))
        for game, _ in steps:
            round = game.round
            assert sorted(sum(round.hands, round.stock + round.discards)) == deck, seed


def test_every_round_ends_within_the_cap_and_most_by_going_out():
    endings = [(rules, steps[-1][0].round.ending) for rules, steps in map(random_round, SEEDS)]
    for rules, ending in endings:
        assert sum(ending.turns) <= (MAX_COUNTDOWN_TURNS if rules.countdown else MAX_TURNS)
    assert len(SEEDS) > sum(ending.reason == "out" for _, ending in endings) > len(SEEDS) / 2


def test_somebody_can_always_move_and_every_move_leaves_a_trace():
    for seed in SEEDS:
        rules, steps = random_round(seed)
        for game, facts in steps[:-1]:
            legal = legal_moves(game.round, rules)
            holding = [seat for seat, hand in enumerate(game.round.hands) if hand]
            assert holding == seats_in(game.round) or powers_of(rules).covers, seed
            assert game.round.turn in seats_in(game.round) and facts, seed
            assert legal.play or legal.draw or legal.pass_, seed


def test_the_events_account_for_every_hand():
    for seed in SEEDS:
        for game, facts in random_round(seed)[1]:
            for fact in facts:
                if isinstance(fact, Deal):
                    hands = [list(hand) for hand in fact.hands]
                elif isinstance(fact, Drew):
                    hands[fact.seat] += fact.cards
                elif isinstance(fact, Played):
                    hands[fact.seat].remove(fact.card)
                elif isinstance(fact, Swap):
                    hands[fact.seat], hands[fact.other] = hands[fact.other], hands[fact.seat]
                elif isinstance(fact, Rotation):
                    seats = [seat for seat, hand in enumerate(fact.hands) if hand is not None]
                    givers = seats[-fact.direction :] + seats[: -fact.direction]
                    for seat, hand in zip(seats, [hands[at] for at in givers], strict=True):
                        hands[seat] = hand
            assert tuple(map(tuple, hands)) == game.round.hands, seed


def test_a_seat_is_told_its_own_hand_however_it_comes_by_it_and_no_other():
    told_of_moves = 0
    for seed in SEEDS:
        steps = random_round(seed)[1]
        for seat in (0, len(steps[0][0].scores) - 1, None):
            hand = []
            for game, facts in steps[:200]:
                for event in events_seen(facts, seat):
                    if isinstance(event, Dealt | Swapped | Rotated) and event.hand is not None:
                        hand = list(event.hand)
                        told_of_moves += not isinstance(event, Dealt)
                    elif isinstance(event, Drew):
                        hand += event.cards or ()
                    elif isinstance(event, Played) and event.seat == seat:
                        hand.remove(event.card)
                assert tuple(hand) == (() if seat is None else game.round.hands[seat]), seed
    assert told_of_moves > 100


def test_exactly_the_moves_that_are_offered_are_accepted():
    for seed in SEEDS:
        for rules, game in some_games(seed):
            seen = sight(game, rules, ())
            plays = {card for card in DECK + JOKERS if accepted(game, rules, Play(0, card, "S"))}
            assert plays == set(seen.legal.play), seed
            assert accepted(game, rules, Draw(0)) == seen.legal.draw, seed
            assert accepted(game, rules, Pass(0)) == seen.legal.pass_, seed
            moves = moves_offered(seen)
            assert moves and all(accepted(game, rules, move) for move in moves), seed


def test_no_hidden_card_changes_a_view():
    for seed in SEEDS:
        chance = Random(seed)
        for rules, game in some_games(seed):
            round = game.round
            for seat in (round.turn, chance.randrange(len(round.hands)), None):
                others = [hand for at, hand in enumerate(round.hands) if at != seat]
                hidden = list(sum(others, round.stock))
                chance.shuffle(hidden)
                hands = tuple(
                    hand if at == seat else tuple(hidden.pop() for _ in hand)
                    for at, hand in enumerate(round.hands)
                )
                other = replace(game, round=replace(round, hands=hands, stock=tuple(hidden)))
                assert game_view(other, rules, seat) == game_view(game, rules, seat), seed
