from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy_eights.bots.hint import explain, regret
from crazy_eights.bots.levels import choose
from crazy_eights_protocol import Draw, Play, legal_moves, play
from tests.support.sights import any_rules, arranged, positions, written

DREW_ON_HEARTS = {"moves": "9H draw", "stock": "3S", "draw_limit": 1}
FREE_DRAW = {"voluntary_draw": True, "draw_limit": None}


@pytest.mark.parametrize(
    ("hand", "table", "move", "reason"),
    [
        ("KH", {}, "KH", "That empties your hand and wins the round."),
        ("KS 2S", {}, "draw", "Nothing in your hand fits, so draw."),
        ("8S", {"no_eight_finish": True}, "draw", "You may not go out on an eight, so draw."),
        ("KH 2S", FREE_DRAW, "draw", "Draw the whole stock: you will then know the other hand"),
        ("8S 2S", {"voluntary_draw": True}, "draw", "You could play, but drawing keeps"),
        ("KH 2S", {}, "KH", "It is the only card that fits."),
        ("KH 8S 2S", {}, "KH", "It fits, and saves your eight for later."),
        ("8D 2S 4S KD", {}, "8D:S", "Only an eight fits. Name spades: it moves play to your"),
        ("8D 2S 4S KD", {}, "8D:D", "Only an eight fits. Name diamonds: you can follow diamonds"),
        ("8D 2S KH", {}, "8D:C", "Spend an eight now. Name clubs."),
        ("5S KH 2S 4S", {}, "5S", "It moves play to your longest suit."),
        ("KH 3H 4S", {}, "KH", "It sheds as many points as you can without an eight."),
        ("KH 3H KS", {}, "3H", "It keeps cards of one rank together"),
        ("2H 3H 4S", {"action_cards": True}, "2H", "The next player has to draw, and misses"),
        ("JH 3H 4S", {"skip_rank": "J"}, "JH", "The next player misses a turn."),
        ("KH KS 4S", {"multi_play": True}, "KH+KS", "It sheds 2 cards at once."),
        ("9H 4H 9C", DREW_ON_HEARTS, "4H", "The next player seems short of hearts."),
    ],
)
def test_reasons(hand, table, move, reason):
    seen = arranged(f"{hand} / 2C 7D", "5H", **table)
    [made] = [each for each in legal_moves(seen) if written(each) == move]
    assert explain(seen, made).startswith(reason)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(any_rules, st.integers(2, 8), st.integers(0, 2**32))
def test_every_move_has_a_short_reason_and_a_regret(rules, seats, seed):
    for _, _, seen in positions(rules, seats, seed, limit=60):
        best = choose("expert", seen, Random(0))
        assert regret(seen, best) == (best, 0)
        for move in legal_moves(seen):
            assert len(explain(seen, move)) <= 110
            assert 0 <= regret(seen, move)[1] <= 1


def test_wasting_an_eight_on_a_suit_not_held_is_clearly_worse():
    seen = arranged("8C KH 3H 4H 9D / 2C 7D JS 4S 6S", "5H")
    best, strength = regret(seen, play(seen, "8C", "S"))
    assert best.card[1] == "H"
    assert strength > 0.5


def test_one_eight_is_as_good_as_another():
    seen = arranged("8C 8D 3S 4S / 2C 7D", "5H")
    assert regret(seen, play(seen, "8D", "S"))[1] == 0


def test_a_draw_by_choice_is_not_judged():
    seen = arranged("8C KH 3H / 2C 7D", "5H", **FREE_DRAW)
    assert regret(seen, play(seen, "KH")) == (Draw(seen.game.step), 0)
    seen = arranged("8C KH 3H / 2C 7D", "5H", voluntary_draw=True)
    assert regret(seen, Draw(seen.game.step))[1] == 0


def test_not_going_out_and_not_calling_are_regretted_most():
    seen = arranged("KH / 2C 7D", "5H", voluntary_draw=True)
    assert regret(seen, Draw(seen.game.step))[1] == 1
    seen = arranged("KH 2S / 2C 7D", "5H", last_card_call=True)
    assert regret(seen, Play(seen.game.step, "KH")) == (play(seen, "KH"), 1)
