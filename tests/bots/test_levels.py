import subprocess
import sys
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from crazy_eights.bots.levels import choose, ponder, wants_to_ponder
from crazy_eights.game.match import make_move
from crazy_eights.game.view import sight
from crazy_eights_protocol.events import MissedCall
from crazy_eights_protocol.settings import Rules
from crazy_eights_protocol.values import Level
from tests.support.sights import any_rules, arranged, positions, written

LEVELS = get_args(Level)
SEEDS = st.integers(0, 2**32)


def choice(level, seen, seed=0):
    return written(choose(level, seen, Random(seed)))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(any_rules, st.integers(2, 8), SEEDS)
def test_every_level_can_take_over_any_seat_under_any_rules(rules, seats, seed):
    for game, _, seen in positions(rules, seats, seed, limit=80):
        for level in LEVELS:
            _, facts = make_move(game, rules, choose(level, seen, Random(seed)))
            assert not any(isinstance(fact, MissedCall) for fact in facts)


def rearranged(game, facts, chance):
    """The same game to the seat on turn, with every secret changed: in its history too."""
    round, me = game.round, game.round.turn
    others = [card for seat, hand in enumerate(round.hands) if seat != me for card in hand]
    hidden = chance.sample([*others, *round.stock], len(others) + len(round.stock))

    def redealt(hands, cards):
        return tuple(
            hand if seat == me else tuple(cards.pop() for _ in hand)
            for seat, hand in enumerate(hands)
        )

    def disguised(fact):
        if hasattr(fact, "hands"):
            return replace(fact, hands=redealt(fact.hands, hidden * 104))
        if hasattr(fact, "cards") and fact.seat != me:
            return replace(fact, cards=tuple(chance.choices(hidden, k=fact.count)))
        return fact

    facts = [disguised(fact) for fact in facts]
    hands = redealt(round.hands, hidden)
    round = replace(round, hands=hands, stock=tuple(hidden), seed=chance.randbytes(32))
    return replace(game, round=round), facts


@settings(max_examples=30, derandomize=True, deadline=None)
@given(any_rules, st.integers(2, 8), SEEDS)
def test_rearranging_the_hidden_cards_never_changes_a_choice(rules, seats, seed):
    for game, facts, seen in positions(rules, seats, seed, limit=40):
        other_game, other_facts = rearranged(game, facts, Random(seed))
        assert other_game != game
        other = sight(other_game, rules, other_facts)
        for level in LEVELS:
            assert choose(level, other, Random(seed)) == choose(level, seen, Random(seed))


@settings(max_examples=25, derandomize=True, deadline=None)
@given(any_rules, st.integers(2, 3), SEEDS)
def test_sampling_is_legal_and_blind_to_the_hidden_cards(rules, seats, seed):
    rules = replace(rules, voluntary_draw=False)
    for game, facts, seen in positions(rules, seats, seed, limit=40):
        move = ponder(seen, seed)
        make_move(game, rules, move)
        if wants_to_ponder("expert", seen):
            other_game, other_facts = rearranged(game, facts, Random(seed))
            assert ponder(sight(other_game, rules, other_facts), seed) == move
        else:
            assert move == choose("expert", seen, Random(seed))


def test_only_expert_ponders():
    sights = [seen for seed in range(5) for _, _, seen in positions(Rules(), 2, seed)]
    pondering = {level for level in LEVELS for seen in sights if wants_to_ponder(level, seen)}
    assert pondering == {"expert"}


def test_the_lower_levels_and_the_messages_load_no_heavy_library():
    script = "import sys, crazy_eights.bots.hint, crazy_eights.bots.levels; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "websockets", "asyncio"} & set(loaded)


def test_easy_plays_any_card_and_names_any_suit():
    seen = arranged("5C KH 8D 2S / 3C", "5H")
    assert {choice("easy", seen, seed) for seed in range(100)} == {
        *("5C", "KH", "8D:C", "8D:D", "8D:H", "8D:S")
    }


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("AH 9H 2H 8C", "9H"),  # most points
        ("TH QH KH JH", "KH"),  # then the higher rank
        ("5S 5D 2H", "5D"),  # then the first suit
        ("AH 8C", "AH"),  # an eight only when nothing else fits
        ("8S 8D 2S 3S KC", "8D:S"),  # naming its longest suit
        ("8S 8H 2D 3C", "8H:C"),  # in which eights do not count, the first on a tie
        ("2S KC", "draw"),
    ],
)
def test_medium_never_changes(hand, expected):
    assert choice("medium", arranged(f"{hand} / 4C", "5H", voluntary_draw=True)) == expected


def test_normal_mostly_sheds_the_loner_and_is_sometimes_careless():
    seen = arranged("5C KH 2H 3H 8D / 3C", "5H")
    choices = [choice("normal", seen, seed) for seed in range(200)]
    assert 130 < choices.count("5C") < 180
    assert any(made.startswith("8D") for made in choices)


# Seat 1 draws on the nine of hearts, and has to pass.
SHORT_OF_HEARTS = {"top": "5H", "stock": "3S", "moves": "9H draw", "draw_limit": 1}


@pytest.mark.parametrize("level", ["hard", "crazy"])
@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        pytest.param("9H 4H 6H 9C KC / 2C 7D JS", "6H", id="stays in the suit that was drawn on"),
        pytest.param("9H 4H 9C KC / 2C 7D JS", "9C", id="does not empty a suit"),
    ],
)
def test_hard_and_crazy_steer(level, hands, expected):
    assert choice(level, arranged(hands, **SHORT_OF_HEARTS)) == expected


@pytest.mark.parametrize("level", ["hard", "crazy"])
@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        pytest.param("9H 9C 8S 4H 6D KD / 2C 7D JS QS", "8S:H", id="names the suit drawn on"),
        pytest.param("9H 9C 8S 6D KD / 2C 7D JS QS", "8S:D", id="but not one that it lacks too"),
        pytest.param("9H 9C 8S 4H KC QC / 2C 7D JS QS", "KC", id="saves an eight while it can"),
        pytest.param("9H 9C 8S 4H KC QC / 2C 7D", "8S:H", id="spends it to stop a short hand"),
    ],
)
def test_hard_and_crazy_use_eights(level, hands, expected):
    seen = arranged(hands, **SHORT_OF_HEARTS | {"moves": "9H draw 9C 2C"})
    assert choice(level, seen) == expected


def test_crazy_counts_the_suit_that_has_gone():
    hands = "2H 4H 6H 7S TC TH QH KC QC / 3H 5H 7H TS 2S 4S"
    seen = arranged(hands, "AH", "2H 3H 4H 5H 6H 7H 7S TS")
    assert choice("hard", seen) == "TC"
    assert choice("crazy", seen) == "TH"


@pytest.mark.parametrize(
    ("hands", "table", "expected"),
    [
        pytest.param("KH 2S / 2C 3C", {}, "draw", id="on its first turn"),
        pytest.param("KH 2S / 2C 3C", {"moves": "draw draw"}, "draw", id="card after card"),
        pytest.param("KH / 2C 3C", {}, "KH", id="not when it can go out"),
        pytest.param("9H KH 2S / 3H 3C", {"moves": "9H 3H"}, "KH", id="not later"),
        pytest.param("KH 2S / 2C 3C / 4C", {}, "KH", id="not against two"),
        pytest.param("KH 2S / 2C 3C", {"reshuffle": False}, "KH", id="not if it would block"),
        pytest.param("KH 2S / 2C 3C", {"action_cards": True}, "KH", id="not with penalties"),
        pytest.param("KH 2S / 2C 3C", {"draw_limit": 3}, "KH", id="not in part"),
    ],
)
def test_expert_takes_the_stock(hands, table, expected):
    table = {"voluntary_draw": True, "draw_limit": None} | table
    assert choice("expert", arranged(hands, "5H", **table)) == expected
