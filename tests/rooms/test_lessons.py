"""However a lesson is played, the learner wins it and meets what it is about."""

from typing import get_args

import pytest

from crazy_eights.game.cards import DECK
from crazy_eights.rooms.kinds.lessons import arrange
from crazy_eights_protocol.commands import Draw, Play
from crazy_eights_protocol.events import Passed
from crazy_eights_protocol.settings import Lesson
from tests.support.lessons import LEARNER, lines_of_play

every_lesson = pytest.mark.parametrize("lesson", get_args(Lesson))


def kind_of(sight, move):
    if isinstance(move, Draw):
        return "draw"
    if move.card[0] == "8":
        return "eight"
    return "suit" if move.card[1] == sight.game.suit else "rank"


def stories(lesson):
    return {
        " ".join(kind_of(*choice) for choice in choices) for choices, _ in lines_of_play(lesson)
    }


@every_lesson
def test_the_table_holds_one_whole_deck(lesson):
    dealt = arrange(lesson, bytes(32))
    assert sorted(sum(dealt.hands, dealt.stock + dealt.discards)) == sorted(DECK)


@every_lesson
@pytest.mark.parametrize("seed", [bytes(32), b"8" * 32])
def test_every_line_is_a_short_win(lesson, seed):
    lines = lines_of_play(lesson, seed)
    assert lines
    for choices, (*_, round_over, match_over) in lines:
        assert (round_over.reason, match_over.winner) == ("out", LEARNER)
        assert len(choices) < 10


def test_matching_asks_for_a_suit_then_a_rank_then_either():
    assert stories("matching") == {"suit rank suit suit", "suit rank rank rank"}
    for choices, _ in lines_of_play("matching"):
        assert [len(sight.legal.play) for sight, _ in choices] == [1, 1, 2, 1]


def test_eights_has_the_learner_follow_a_named_suit_and_name_one():
    named = []
    for choices, _ in lines_of_play("eights"):
        first = choices[0][0].game
        assert first.top[0] == "8" and first.suit != first.top[1]
        assert any(card[1] == first.top[1] for card in set(first.hand) - set(first.legal.play))
        assert all(isinstance(move, Play) for _, move in choices)
        named += [move.suit for _, move in choices if move.card[0] == "8"]
    assert sorted(named) == list("CCDDHHSS"), "any suit, with the eight played early or late"


def test_an_eight_that_is_saved_turns_out_to_be_needed():
    saved = [choices for choices, _ in lines_of_play("eights") if choices[0][1].card[0] != "8"]
    assert {choices[1][0].legal.play for choices in saved} == {("8S",)}


def test_drawing_finds_a_card_once_and_then_runs_out_of_draws():
    assert stories("drawing") == {"draw suit draw draw draw rank rank rank suit"}
    ((_, facts),) = lines_of_play("drawing")
    assert [fact.seat for fact in facts if isinstance(fact, Passed)] == [LEARNER]
