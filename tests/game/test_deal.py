from hashlib import sha256

import pytest

from crazy_eights.game.cards import DECK
from crazy_eights.game.deal import deal
from crazy_eights.game.powers import powers_of
from crazy_eights.game.shuffle import shuffled
from crazy_eights_protocol.rules import PRESETS, Rules
from tests.support.positions import cards

ZEROS = bytes(32)
# The first of the seeds 0, 1, 2... that turns up an eight for two seats.
EIGHT_STARTS = next(
    seed for n in range(99) if shuffled(DECK, seed := n.to_bytes(32), 0)[14][0] == "8"
)


def test_the_zero_seed_gives_the_published_order():
    assert shuffled(DECK, ZEROS, 0)[:8] == cards("7H AD 2C 2H 6H AS KD 5S")


def test_a_later_shuffle_follows_the_published_recipe():
    def key(position):
        return sha256(ZEROS + bytes([0, 0, 0, 3, 0, 0, 0, position])).digest()

    assert shuffled(DECK[:9], ZEROS, 3) == tuple(DECK[at] for at in sorted(range(9), key=key))


@pytest.mark.parametrize(
    ("hand", "points"), [("8S", 50), ("TC JD QH KS", 40), ("AC", 1), ("2C 7D 9H", 18), ("", 0)]
)
def test_points(hand, points):
    assert powers_of(Rules()).worth(cards(hand)) == points


def test_cards_go_round_one_at_a_time_from_the_lead():
    round = deal(Rules(), 3, 2, ZEROS)
    assert [hand[:2] for hand in round.hands] == [("AD", "6H"), ("2C", "AS"), ("7H", "2H")]
    assert round.turn == 2


@pytest.mark.parametrize(
    ("rules", "seats", "hand", "stock"),
    [
        (PRESETS["classic"], 2, 7, 37),
        (PRESETS["classic"], 3, 5, 36),
        (PRESETS["basic"], 2, 5, 41),
        (Rules(hand_size=8), 5, 8, 11),
        (PRESETS["classic"], 6, 5, 73),  # a second deck
        (Rules(hand_size=3), 8, 3, 79),
    ],
)
def test_sizes(rules, seats, hand, stock):
    round = deal(rules, seats, 0, ZEROS)
    assert ({len(each) for each in round.hands}, len(round.stock)) == ({hand}, stock)


def test_an_eight_as_starter_goes_to_the_bottom():
    eight, *rest = shuffled(DECK, EIGHT_STARTS, 0)[14:]
    round = deal(Rules(starter_eight="bottom"), 2, 0, EIGHT_STARTS)
    assert (*round.discards, *round.stock) == (*rest, eight)


def test_an_eight_as_starter_is_shuffled_back_in():
    eight, *rest = shuffled(DECK, EIGHT_STARTS, 0)[14:]
    round = deal(Rules(starter_eight="shuffle"), 2, 0, EIGHT_STARTS)
    assert (*round.discards, *round.stock) == shuffled((*rest, eight), EIGHT_STARTS, 1)
    assert round.shuffles == 2
