from collections import Counter

import msgspec
import pytest

from crazy_eights.bots.hint import correction
from crazy_eights.game.cards import DECK
from crazy_eights.game.deal import lay_out
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.view import sight
from crazy_eights.records.check import Step, play_through
from crazy_eights.records.read import read_record
from crazy_eights.records.replay import replay_of, write_replay
from crazy_eights.records.review import MARKS_PER_SEAT, review
from crazy_eights.records.write import record_of
from crazy_eights_protocol.commands import Play
from crazy_eights_protocol.events import Drew, Passed, RoundOver
from crazy_eights_protocol.replay import Replay
from crazy_eights_protocol.rules import Rules
from tests.support.records import VERSION_1, random_round

RULES = Rules()


def marks_for(move, hand, other="2C 3C 4C 6C 7C", auto=False):
    """The review of seat 0's first move, made on the five of hearts."""
    hands = tuple(hand.split()), tuple(other.split())
    stock = tuple(card for card in DECK if card not in f"{hand} {other} 5H")
    game, facts = begin(lay_out(hands, "5H", stock, 0, bytes(32)), RULES)
    after, more = make_move(game, RULES, move, auto)
    return review([Step(None, False, facts, game), Step(move, auto, more, after)], RULES)


def test_frames_run_from_the_deal_to_the_result_with_all_hands_open():
    record = read_record(VERSION_1.read_bytes())
    frames = msgspec.json.decode(write_replay(VERSION_1.read_bytes()), type=Replay).frames
    first, last = frames[0], frames[-1]
    assert (first.hands, first.top, first.turn, first.stock) == (record.hands, "3D", 1, 36)
    assert (frames[2].top, frames[2].suit) == ("8H", "H")
    assert frames[14].events == (Drew(1, 1, False, ("2C",)), Passed(1))
    assert frames[27].owed == 4
    assert (last.hands, last.turn) == (record.result.hands, None)
    assert isinstance(last.events[-1], RoundOver)


def test_an_eight_thrown_away_is_marked():
    (mark,) = marks_for(Play(1, "8S", "C"), "8S KH QH JH 9H")
    assert (mark.frame, mark.seat, mark.move.card[1]) == (1, 0, "H")
    assert mark.reason and mark.cause


def test_a_mark_does_not_depend_on_the_other_hand():
    blunder = Play(1, "8S", "C"), "8S KH QH JH 9H"
    assert marks_for(*blunder, other="2H 3H 4H 8D 8C") == marks_for(*blunder)


def test_a_forced_move_is_not_marked():
    assert marks_for(Play(1, "KH"), "KH 9S TS") == []


def test_a_move_made_by_the_stand_in_is_not_marked():
    assert marks_for(Play(1, "8S", "C"), "8S KH QH JH 9H", auto=True) == []


@pytest.mark.parametrize("seed", range(5))
def test_marks_are_few_and_are_what_expert_says_on_that_seats_sight(seed):
    record = record_of(RULES, "abc", random_round(RULES, 3, seed))
    steps, marks = play_through(record), replay_of(record).marks
    assert 0 < max(Counter(mark.seat for mark in marks).values()) <= MARKS_PER_SEAT
    for mark in marks:
        before = steps[: mark.frame]
        seen = sight(before[-1].game, RULES, [fact for step in before for fact in step.facts])
        assert mark.seat == seen.seat
        assert mark.move == correction(seen, steps[mark.frame].move)[0] != steps[mark.frame].move
