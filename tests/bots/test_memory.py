import pytest
from hypothesis import given, settings

from crazy_eights.bots.bits import ALL, BIT, RANK_BITS, SUIT_BITS, bits_of
from crazy_eights.bots.medium import medium
from crazy_eights.bots.memory import DEPTH, read_seat, unseen_cards
from tests.support.sights import any_table, arranged, positions

EIGHTS, TWOS = RANK_BITS["8"], RANK_BITS["2"]


def can_be(hand, lacks):
    """Whether each card can have a place of its own among those that `lacks` describes."""
    places = [lacks[min(age, DEPTH - 1)] for age in range(len(hand))]
    room = sorted(sum(not lack & BIT[card] for lack in places) for card in hand)
    return all(fitting > before for before, fitting in enumerate(room))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(any_table())
def test_what_is_remembered_of_medium_is_true(table):
    rules, seats, seed = table
    for game, _, seen in positions(rules, seats, seed, medium, limit=120):
        round, other = game.round, (seen.seat + 1) % seats
        hidden = [
            card for seat, hand in enumerate(round.hands) if seat != seen.seat for card in hand
        ]
        assert unseen_cards(seen) == bits_of([*hidden, *round.stock])
        reading = read_seat(seen, other)
        assert can_be(round.hands[other], reading.lacks)
        if rules.finish_on == "any":
            assert can_be(round.hands[other], reading.hunch)
            assert not reading.surprised


def test_a_draw_rules_out_what_would_have_fitted_but_not_for_the_new_card():
    seen = arranged("9H 2D / 2C 7D", "5H", "9H draw draw 9S", stock="3S 9S")
    assert read_seat(seen, 1).lacks == [SUIT_BITS["H"] | RANK_BITS["9"] | EIGHTS] * DEPTH


def test_penalty_cards_could_be_anything():
    seen = arranged("9H 2H 3D / 2C 7D", "5H", "9H draw 2H", "3S", draw_limit=1, action_cards=True)
    missing = SUIT_BITS["H"] | RANK_BITS["9"] | EIGHTS
    assert read_seat(seen, 1).lacks == [0, 0, missing, missing, missing]


def test_taking_stacked_twos_rules_out_only_twos():
    seen = arranged("2H 3D / 7H 7D", "5H", "2H draw", stack_twos=True)
    assert read_seat(seen, 1).lacks == [0, 0, TWOS, TWOS, TWOS]


def test_a_hunch_is_dropped_when_a_seat_does_not_shed_its_dearest_card():
    hands = "9H 4H 6H 2D / 3H KH 7D"
    assert read_seat(arranged(hands, "5H", "9H 3H"), 1).hunch[0] & BIT["KH"]
    assert read_seat(arranged(hands, "5H", "9H 3H 4H KH"), 1).surprised


@pytest.mark.parametrize(("moves", "holder"), [("7H>2 3H 4H", 2), ("7H>1 TH 4H", 2)])
def test_a_hand_that_was_passed_on_is_remembered(moves, holder):
    seen = arranged("7H TH 4H 2C 5D / 3H 6S / 2S 9S", "9H", moves, preset="party_colours")
    assert ALL ^ read_seat(seen, holder).lacks[0] == bits_of(["TH", "4H", "2C", "5D"])
