import subprocess
import sys
from functools import partial
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from crazy_eights.bots.arena import play_round
from crazy_eights.bots.levels import choose, ponder, wants_to_ponder
from crazy_eights.game.match import make_move
from crazy_eights.game.state import Swap
from crazy_eights.game.view import sight
from crazy_eights_protocol.events import MissedCall
from crazy_eights_protocol.rules import PRESETS, Rules
from crazy_eights_protocol.values import Level
from tests.support.sights import any_table, arranged, positions, written

LEVELS = get_args(Level)


def choice(level, seen, seed=0):
    return written(choose(level, seen, Random(seed)))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(any_table())
def test_every_level_can_take_over_any_seat_under_any_rules(table):
    rules, seats, seed = table
    for game, _, seen in positions(rules, seats, seed, limit=80):
        for level in LEVELS:
            _, facts = make_move(game, rules, choose(level, seen, Random(seed)))
            assert not any(isinstance(fact, MissedCall) for fact in facts)


@pytest.mark.parametrize("preset", list(PRESETS)[list(PRESETS).index("colours") :])
def test_every_level_plays_the_family_games_at_every_size(preset):
    rules = replace(PRESETS[preset], target=None)
    for seats in range(2, 13):
        seated = [partial(choose, LEVELS[(seats + at) % len(LEVELS)]) for at in range(seats)]
        game = play_round(seated, [Random(seats)] * seats, rules, bytes([seats]) * 32)
        assert game.round.ending.reason == "out"


def rearranged(game, facts, chance):
    """The same game to the seat on turn, with every secret changed: in its history too."""
    round, me = game.round, game.round.turn
    others = [card for seat, hand in enumerate(round.hands) if seat != me for card in hand]
    hidden = chance.sample([*others, *round.stock], len(others) + len(round.stock))

    def redealt(hands, cards):
        return tuple(
            hand if seat == me or not hand else tuple(cards.pop() for _ in hand)
            for seat, hand in enumerate(hands)
        )

    def disguised(fact):
        if isinstance(fact, Swap):
            hands = dict(zip((fact.seat, fact.other), fact.hands, strict=True))
            by_seat = redealt([hands.get(at, ()) for at in range(len(round.hands))], hidden * 104)
            return replace(fact, hands=(by_seat[fact.seat], by_seat[fact.other]))
        if hasattr(fact, "hands"):
            return replace(fact, hands=redealt(fact.hands, hidden * 104))
        if hasattr(fact, "cards") and fact.seat != me:
            return replace(fact, cards=tuple(chance.choices(hidden, k=fact.count)))
        return fact

    facts = [disguised(fact) for fact in facts]
    hands = redealt(round.hands, hidden)
    round = replace(round, hands=hands, stock=tuple(hidden), seed=chance.randbytes(32))
    return replace(game, round=round), facts


@settings(max_examples=20, derandomize=True, deadline=None)
@given(any_table())
def test_rearranging_the_hidden_cards_never_changes_a_choice(table):
    rules, seats, seed = table
    for game, facts, seen in positions(rules, seats, seed, limit=40):
        other_game, other_facts = rearranged(game, facts, Random(seed))
        assert other_game != game
        other = sight(other_game, rules, other_facts)
        for level in LEVELS:
            assert choose(level, other, Random(seed)) == choose(level, seen, Random(seed))


@settings(max_examples=12, derandomize=True, deadline=None)
@given(any_table(3))
def test_sampling_is_legal_and_blind_to_the_hidden_cards(table):
    rules, seats, seed = table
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


def test_expert_never_draws_while_a_card_fits():
    expert, rules = partial(choose, "expert"), PRESETS["free_draw"]
    sights = [seen for seed in range(10) for *_, seen in positions(rules, 2, seed, expert)]
    tempted = [seen for seen in sights if seen.legal.play and seen.legal.draw]
    assert tempted and not any(choice("expert", seen) == "draw" for seen in tempted)


@pytest.mark.parametrize("level", ["medium", "hard", "crazy", "expert"])
@pytest.mark.parametrize(
    ("preset", "hand", "expected"),
    [
        pytest.param("mau_mau", "JH 9H KD AD", "9H", id="saves a wild jack"),
        pytest.param("mau_mau", "JC 8D 9D KD", "JC:D", id="names its long suit"),
        pytest.param("pesten", "QH 2H", "2H", id="keeps the card that it may go out on"),
        pytest.param("pesten", "3H 7H", "7H", id="plays again to go out"),
    ],
)
def test_levels_know_a_card_by_its_power(level, preset, hand, expected):
    assert choice(level, arranged(f"{hand} / AS KC QC TC", "TH", preset=preset)) == expected


@pytest.mark.parametrize("level", ["hard", "crazy", "expert"])
def test_the_thinking_levels_find_a_run_that_goes_out(level):
    seen = arranged("KH 7H KS 4S / AS KC QC", "TH", preset="pesten")
    assert choice(level, seen) == "7H"


@pytest.mark.parametrize("level", ["medium", "hard", "crazy", "expert"])
def test_a_swap_is_for_the_smallest_hand_of_the_other_side(level):
    hands = "7H 2C 3C 4C 5C 6C / 2D 3D 4D 5D / 2S / 3S 4S"
    assert choice(level, arranged(hands, "9H", preset="party_colours")) == "7H>2"
    assert choice(level, arranged(hands, "9H", preset="party_colours", partners=True)) == "7H>3"


@pytest.mark.parametrize(("partners", "expected"), [(False, "8S:D"), (True, "8S:H")])
def test_a_suit_that_the_partner_drew_on_is_not_named(partners, expected):
    hands = "9D 8S 4H 6H 4D 6D / 3D 3C 7C KS / 2S / 5C 3S JS"
    seen = arranged(hands, "5D", "9D 3D draw 3S", "QS", draw_limit=1, partners=partners)
    assert choice("hard", seen) == expected
