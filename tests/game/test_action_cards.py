import pytest

from crazy_eights.game.turn import open_round
from crazy_eights_protocol.rules import Rules
from tests.game.notation import play, told
from tests.support.positions import position

ACTION = Rules(action_cards=True, auto_pass=False)
OTHERS = ("3C", "4C")


@pytest.mark.parametrize(
    ("seats", "hand", "story", "next_turn"),
    [
        (3, "2S 9D TD", "0 plays 2S, 1 takes 2, 1 skipped", 2),
        (3, "QS 9D TD", "0 plays QS, 1 takes 5, 1 skipped", 2),
        (3, "AS 9D TD", "0 plays AS, reversed", 2),
        (2, "AS 9D TD", "0 plays AS, 1 skipped", 0),
        (2, "2S 9D", "0 plays 2S, 0 last card, 1 takes 2, 1 skipped", 0),
        (3, "AS 9D", "0 plays AS, 0 last card, reversed", 2),
    ],
)
def test_action_cards(seats, hand, story, next_turn):
    round, happened = play(position(hand, *OTHERS[: seats - 1], top="5S"), ACTION, hand[:2])
    assert (happened, round.turn, round.drawn, sum(round.turns)) == (story, next_turn, 0, 1)


@pytest.mark.parametrize(
    ("card", "story"),
    [
        ("2S", "0 plays 2S, 1 takes 2, out: 0 wins 67"),  # the penalty is scored
        ("AS", "0 plays AS, out: 0 wins 7"),
    ],
)
def test_going_out_on_an_action_card(card, story):
    assert play(position(card, *OTHERS, top="5S", stock="8H KH 2H"), ACTION, card)[1] == story


@pytest.mark.parametrize(
    ("reshuffle", "stock", "under", "taken"),
    [
        (True, "2H 3H", "4H 6H 7H 9H", "5 reshuffled, 1 takes 5, "),
        (True, "2H", "", "1 reshuffled, 1 takes 2, "),
        (False, "2H 3H", "4H", "1 takes 2, "),
        (False, "", "4H", ""),
    ],
)
def test_a_penalty_takes_as_many_cards_as_there_are(reshuffle, stock, under, taken):
    rules = Rules(action_cards=True, auto_pass=False, reshuffle=reshuffle)
    round = position("QS 9D TD", *OTHERS, top="5S", stock=stock, under=under)
    assert play(round, rules, "QS")[1] == f"0 plays QS, {taken}1 skipped"


@pytest.mark.parametrize(
    ("seats", "starter", "story", "first_turn"),
    [
        (3, "2H", "0 takes 2, 0 skipped", 1),
        (3, "QS", "0 takes 5, 0 skipped", 1),
        (3, "AH", "reversed, 0 skipped", 2),
        (2, "AH", "0 skipped", 1),
        (3, "QH", "", 0),
    ],
)
def test_a_starter_hits_the_lead(seats, starter, story, first_turn):
    round, facts = open_round(position("9D", *OTHERS[: seats - 1], top=starter), ACTION)
    assert (told(facts), round.turn) == (story, first_turn)


@pytest.mark.parametrize("card", ["2S", "QS", "AS"])
def test_without_the_option_no_card_acts(card):
    round, story = play(position(f"{card} 9D TD", *OTHERS, top="5S"), Rules(), card)
    assert (story, round.turn) == (f"0 plays {card}", 1)
