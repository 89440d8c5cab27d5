import json
from random import Random

import pytest

from crazy_eights.game.cards import DECK
from crazy_eights.game.deal import deal
from crazy_eights.game.match import begin, make_move
from crazy_eights.records.check import play_through
from crazy_eights.records.read import BadRecord, read_record
from crazy_eights.records.write import write_record
from crazy_eights.rooms.stored.finished import record_json, write_finished
from crazy_eights_protocol.events import Skipped
from crazy_eights_protocol.rules import PRESETS, Power, Rules
from tests.support.records import VERSION_1, any_move, random_round
from tools.training.random_rules import random_rules


def check(document):
    return play_through(read_record(json.dumps(document).encode()))


def places_of_cards(value):
    """Every (container, key) under `value` that holds a card."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, dict | list):
            yield from places_of_cards(item)
        elif item in DECK:
            yield value, key


@pytest.fixture
def document():
    return json.loads(VERSION_1.read_bytes())


def test_a_record_gives_back_every_fact_of_its_round_under_any_rules():
    for seed in range(250):
        chance = Random(seed)
        seats = chance.randint(2, 12)
        rules = random_rules(chance, seats)
        facts = random_round(rules, seats, seed)
        steps = play_through(read_record(write_record(rules, "abcdefghijkl"[:seats], facts)))
        assert [fact for step in steps for fact in step.facts] == facts, f"seed {seed}"


def test_version_1_is_still_read_as_it_was(document):
    record = read_record(VERSION_1.read_bytes())
    facts = [fact for step in play_through(record) for fact in step.facts]
    written = json.loads(write_record(record.rules, record.names, facts))
    assert written == document | {"version": 3, "rules": written["rules"] | document["rules"]}


def test_a_round_in_play_has_no_record():
    with pytest.raises(ValueError, match="from its deal to its end"):
        write_record(Rules(), "ab", random_round(Rules(), 2, 1)[:5])


def test_any_one_card_changed_to_any_other_is_refused(document):
    places = list(places_of_cards(document))
    assert len(places) == 62
    for container, key in places:
        true = container[key]
        for card in set(DECK) - {true}:
            container[key] = card
            with pytest.raises(BadRecord, match="has been altered"):
                check(document)
        container[key] = true


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["seed"], "0" * 64, "the seed does not match the commitment"),
        (["commitment"], "0" * 64, "the seed does not match the commitment"),
        (["hands", 0, 0], "8S", "shuffle deals seat 0 6C QH 2H 5D 6D, not 8S QH 2H 5D 6D"),
        (["starter"], "3H", "shuffle turns up 3D, not 3H"),
        (["lead"], 0, "shuffle deals seat 0 3C"),
        (["lead"], 5, "3 seats, but its hands or lead do not fit"),
        (["names"], ["Ann", "Bob"], "2 seats, but its hands or lead do not fit"),
        (["moves", 0, "seat"], 2, "move 1 (seat 2 plays 3C) is out of turn: seat 1 is to move"),
        (["moves", 0, "cards"], ["4C"], "move 1 (seat 1 plays 4C) is illegal. 4C has neither"),
        (["moves", 0, "cards"], [], "move 1 (seat 1 plays) names no card"),
        (["moves", 0, "move"], "pass", "is illegal. You must play or draw"),
        (["moves", 0, "missed_call"], True, "move 1 says that seat 1 plays 3C with no call"),
        (["moves", 1, "suit"], "S", "move 3 (seat 0 plays QH) is illegal"),
        (["moves", 4, "cards"], ["8D"], "seat 0 draws 8D, but by the seed and the rules seat 0"),
        (["rules", "multi_play"], False, "move 10 (seat 2 plays 4H 4D) is illegal"),
        (["result", "points"], 70, "the moves make result.points 69"),
        (["result", "winner"], 0, "the moves make result.winner 1"),
        (["result", "hands", 1], ["2C"], "the moves leave seat 1 nothing, not 2C"),
    ],
)
def test_an_alteration_is_named(document, path, value, cause):
    container = document
    for key in path[:-1]:
        container = container[key]
    container[path[-1]] = value
    with pytest.raises(BadRecord) as refusal:
        check(document)
    assert refusal.value.fault == "altered"
    assert cause in str(refusal.value)


def test_moves_that_stop_anywhere_before_the_end_are_truncated(document):
    for kept in range(len(document["moves"])):
        with pytest.raises(BadRecord, match=f"truncated: its {kept} moves stop before"):
            check(document | {"moves": document["moves"][:kept]})


def test_a_move_after_the_end_is_refused(document):
    document["moves"].append({"seat": 2, "move": "pass"})
    with pytest.raises(BadRecord, match="ends at move 31, but more moves follow"):
        check(document)


def test_an_answer_on_a_skip_meant_nothing_before_version_3():
    rules = Rules(powers={"7": Power(does="skip")})
    facts = random_round(rules, 3, 1)
    document = json.loads(write_record(rules, "abc", facts))
    document["rules"]["powers"]["7"] |= {"answer": "same", "cards": 5}
    assert any(isinstance(fact, Skipped) for fact in facts)
    assert [fact for step in check(document | {"version": 2}) for fact in step.facts] == facts
    with pytest.raises(BadRecord, match="cards is set but cannot apply"):
        check(document)


def test_a_round_after_a_knockout_is_checked_with_that_seat_left_out():
    rules, chance = PRESETS["hundred_and_one"], Random(1)
    game, facts = begin(deal(rules, 4, 1, bytes(32), out=(1,)), rules)
    while not game.round.ending:
        game, more = make_move(game, rules, any_move(game, rules, chance))
        facts += more
    document = json.loads(record_json(write_finished(rules, list("abcd"), [], facts)))
    assert [fact for step in check(document) for fact in step.facts] == facts
    document["rules"]["scoring"] = "penalty"
    with pytest.raises(BadRecord, match="cannot have been knocked out"):
        check(document)
