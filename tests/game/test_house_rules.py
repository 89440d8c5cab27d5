import pytest
from msgspec.structs import asdict

from crazy_eights.game.legal import legal_moves
from crazy_eights.game.turn import open_round
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import PRESETS, Rules
from tests.game.notation import play
from tests.support.positions import cards, position

OPTIONS = {
    "stack": {"stack_twos": True},
    "jack": {"skip_rank": "J"},
    "queen": {"skip_rank": "Q"},
    "sets": {"multi_play": True},
    "no-eight": {"no_eight_finish": True},
    "call": {"last_card_call": True},
    "action": {"action_cards": True},
}


def rules(names):
    return Rules(**{key: value for name in names.split() for key, value in OPTIONS[name].items()})


def table(hand, stock="3H 4H 6H 7H 9H TH JH QH"):
    return position(hand, "2C 8C 3C", "4C 6C 7C", top="5S", stock=stock)


@pytest.mark.parametrize("preset", ["classic", "free_draw", "basic", "one_draw"])
def test_house_rules_are_off_in_the_first_presets(preset):
    assert not any(asdict(PRESETS[preset])[key] for each in OPTIONS.values() for key in each)


@pytest.mark.parametrize(
    ("options", "hand", "moves", "story", "next_turn"),
    [
        ("stack", "2S 9D TD", "2S draw", "0 plays 2S, 1 takes 2, 1 skipped", 2),
        ("stack", "2S 9D TD", "2S 2C draw", "0 plays 2S, 1 plays 2C, 2 takes 4, 2 skipped", 0),
        ("stack action", "QS 9D TD", "QS", "0 plays QS, 1 takes 5, 1 skipped", 2),
        ("jack", "JS 9D TD", "JS", "0 plays JS, 1 skipped", 2),
        ("jack", "QS 9D TD", "QS", "0 plays QS", 1),
        ("queen action", "QS 9D TD", "QS", "0 plays QS, 1 takes 5, 1 skipped", 2),
        ("sets", "KS KD 9D TD", "KS+KD", "0 plays KS, 0 plays KD", 1),
        ("sets jack", "JS JD 9D TD", "JS+JD", "0 plays JS, 0 plays JD, 1 skipped", 2),
        ("sets action", "AS AD 9D TD", "AS+AD", "0 plays AS, 0 plays AD", 1),
        ("sets action", "2S 2D 9D TD", "2S+2D", "0 plays 2S, 0 plays 2D, 1 takes 4, 1 skipped", 2),
        ("sets action", "QS QD 9D TD", "QS+QD", "0 plays QS, 0 plays QD, 1 takes 5, 1 skipped", 2),
        ("no-eight", "8S", "draw 8S:H!", "0 draws 3H, 0 plays 8S:H, 0 last card", 1),
        ("call", "KS 9D", "KS!", "0 plays KS, 0 last card", 1),
        ("call", "KS 9D", "KS", "0 plays KS, 0 forgets, 0 takes 2", 1),
        ("call", "KS 9D TD", "KS!", "0 plays KS", 1),
        ("call sets", "KS KD 9D", "KS+KD", "0 plays KS, 0 plays KD, 0 forgets, 0 takes 2", 1),
        ("call action", "2S 9D", "2S", "0 plays 2S, 0 forgets, 0 takes 2, 1 takes 2, 1 skipped", 2),
    ],
)
def test_house_rules_on_a_five_of_spades(options, hand, moves, story, next_turn):
    round, happened = play(table(hand), rules(options), moves)
    assert (happened, round.turn) == (story, next_turn)


@pytest.mark.parametrize(
    ("options", "hand", "moves", "story"),
    [
        ("stack", "2S", "2S", "0 plays 2S, 1 takes 2, out: 0 wins 79"),
        ("sets", "KS KD", "KS+KD", "0 plays KS, 0 plays KD, out: 0 wins 72"),
        ("jack call", "JS", "JS", "0 plays JS, out: 0 wins 72"),
    ],
)
def test_going_out(options, hand, moves, story):
    assert play(table(hand), rules(options), moves)[1] == story


@pytest.mark.parametrize(
    ("options", "hand", "moves", "cause"),
    [
        ("stack", "2S 9D TD", "2S 8C:H", "8C is no answer to 2S. Answer it, or draw 2"),
        ("stack", "2S 9D TD", "2S pass", "must play or draw"),
        ("sets", "KS KD 9D", "KD+KS", "neither the suit"),
        ("sets", "KS KD 9D", "KS+9D", "one rank"),
        ("sets", "KS KD 9D", "KS+KS", "not all in your hand"),
        ("sets", "8S 8D 9D", "8S+8D:H", "on its own"),
        ("no-eight", "8S", "8S", "not go out on an eight"),
    ],
)
def test_what_house_rules_forbid(options, hand, moves, cause):
    with pytest.raises(Refusal, match=cause):
        play(table(hand), rules(options), moves)


def test_the_last_of_several_cards_sets_the_suit():
    assert play(table("KS KD KC 9D"), rules("sets"), "KS+KC+KD")[0].suit == "D"


def test_the_lead_may_answer_a_two_turned_as_starter():
    round, facts = open_round(position("2C 8C", "4C", top="2H"), rules("stack"))
    legal = legal_moves(round, rules("stack"))
    assert (facts, round.owed, legal.play, legal.draw) == ([], 2, ("2C",), True)


@pytest.mark.parametrize(
    ("hand", "groups", "call"),
    [
        ("KS KD 9D 9C 8S 8D", ["KS KD"], False),
        ("KS KD 9D", ["KS KD"], True),
        ("KS 9D TD", [], False),
        ("KS 9D", [], True),
        ("KS", [], False),
    ],
)
def test_a_client_is_told_what_goes_together_and_when_to_call(hand, groups, call):
    legal = legal_moves(table(hand), rules("sets call"))
    assert (legal.groups, legal.call) == (tuple(map(cards, groups)), call)
