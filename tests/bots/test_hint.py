from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from crazy_eights.bots.hint import CLEARLY_WORSE, WORDS, WORST, contrast, correction, explain
from crazy_eights.bots.levels import choose, ponder
from crazy_eights_protocol import Draw, Play, legal_moves, play
from tests.game import notation
from tests.support.sights import any_table, arranged, positions, written

DREW_ON_HEARTS = {"moves": "9H draw", "stock": "3S", "draw_limit": 1}
OWES_FOUR = {"preset": "switch", "moves": "2H 2C"}
FREE_DRAW = {"voluntary_draw": True, "draw_limit": None}


@pytest.mark.parametrize(
    ("hand", "table", "move", "cause", "values"),
    [
        ("KH", {}, "KH", "goes_out", None),
        ("8S", {}, "8S", "goes_out", None),
        ("KH", {"preset": "countdown"}, "KH", "next_level", None),
        ("KS 2S", {}, "draw", "nothing_fits", None),
        ("8S", {"no_eight_finish": True}, "draw", "barred_last_card", {"card": "8S"}),
        ("8S 2S", FREE_DRAW, "draw", "keep_card", None),
        ("KH 2S", {}, "KH", "only_card", None),
        ("KH 8S 2S", {}, "KH", "saves_wild", None),
        ("8D 2S 4S KD", {}, "8D:S", "longest_suit", {"suit": "S"}),
        ("8D 2S 4S KD", {}, "8D:D", "can_follow", {"suit": "D"}),
        ("8D 2S 4S KD", {}, "8D:C", "only_wild", None),
        ("8D 2S KH", {}, "8D:C", "keeps_options", None),
        ("5S KH 2S 4S", {}, "5S", "longest_suit", {"suit": "S"}),
        ("KH 3H 4S", {}, "KH", "sheds_points", None),
        ("KH 3H KS", {}, "3H", "keeps_pairs", None),
        ("2H 3H 4S", {"action_cards": True}, "2H", "makes_draw", {"count": 2}),
        ("XR 3H 4S", {"preset": "pesten"}, "XR:S", "makes_draw", {"count": 5}),
        ("8H 3H 4S", {"preset": "pesten"}, "8H", "skips", None),
        ("7H 3H 4S", {"preset": "pesten"}, "7H", "plays_again", None),
        ("KH KS 4S", {"multi_play": True}, "KH+KS", "sheds_many", {"count": 2}),
        ("9H 4H 9C", DREW_ON_HEARTS, "4H", "next_lacks_suit", {"suit": "H"}),
        ("2H 3S 4S", OWES_FOUR, "draw", "take_debt", {"owed": 4}),
        ("2H JD 4S", OWES_FOUR, "draw", "save_answer", {"owed": 4}),
        ("2H JD 4S", OWES_FOUR, "JD", "cancels_debt", None),
        ("2H JS 4S", OWES_FOUR, "JS", "passes_debt", None),
    ],
)
def test_reasons(hand, table, move, cause, values):
    seen = arranged(f"{hand} / 2C 7D", "5H", **table)
    [made] = [each for each in legal_moves(seen) if written(each) == move]
    assert explain(seen, made)[1:] == (cause, values)


@pytest.mark.parametrize(
    ("preset", "hands", "moves", "move", "cause"),
    [
        ("prsi", "AH 8C / 8D 9D", "AH", "pass", "take_skip"),
        ("prsi", "AH 8C / AD 9D", "AH", "pass", "save_skip"),
        ("prsi", "AH 8C / AD 9D", "AH", "AD", "passes_skip"),
        ("prsi", "8H / KH / 9D", "8H", "KH", "takes_place"),
        ("prsi", "KH 8H TS / 9D", "", "KH", "keeps_options"),
        ("hundred_and_one", "TH 8H JS / 9D", "", "TH", "sheds_points"),
        ("tschau_sepp", "AH KH 6D / 7S", "", "AH", "can_cover"),
        ("tschau_sepp", "AH / 7S", "", "AH", "only_card"),
        ("party_colours", "7H 2H 3C / 4S", "", "7H>1", "smaller_hand"),
        ("party_colours", "TH 2H / 4S 5S", "", "TH", "moves_hands"),
    ],
)
def test_reasons_in_the_family_games(preset, hands, moves, move, cause):
    seen = arranged(hands, "9H", moves, preset=preset)
    [made] = [each for each in legal_moves(seen) if written(each) == move]
    assert explain(seen, made).cause == cause


def test_a_reason_says_why_in_words_and_does_not_repeat_the_move():
    seen = arranged("8D 2S 4S KD / 2C 7D", "5H")
    assert (
        explain(seen, play(seen, "8D", "S")).reason == "It moves play to spades, your longest suit."
    )
    assert not any(words.startswith(("Draw", "Pass", "Play", "Name")) for words in WORDS.values())


def test_the_manual_lists_every_cause():
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text()
    assert [cause for cause in WORDS if f"`{cause}`" not in manual] == []


@pytest.mark.parametrize("hand", ["KH 2S", "KH 3H", "8S 3C", "KH KS 3C"])
def test_a_hints_move_carries_the_call(hand):
    seen = arranged(f"{hand} / 2C 7D", "5H", last_card_call=True, multi_play=True)
    assert choose("expert", seen, Random(0)).call and ponder(seen, 0).call


def regret(seen, move):
    return correction(seen, move) or (move, 0)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(any_table())
def test_every_move_has_a_short_reason_and_a_regret(table):
    rules, seats, seed = table
    for _, _, seen in positions(rules, seats, seed, limit=40):
        best = choose("expert", seen, Random(0))
        assert regret(seen, best) == (best, 0)
        for move in legal_moves(seen):
            assert len(explain(seen, move).reason) <= 110
            assert 0 <= regret(seen, move)[1] <= WORST
            assert contrast(seen, best, move).cause in WORDS


def test_wasting_an_eight_on_a_suit_not_held_is_clearly_worse():
    seen = arranged("8C KH 3H 4H 9D / 2C 7D JS 4S 6S", "5H")
    best, strength = regret(seen, play(seen, "8C", "S"))
    assert best.card[1] == "H"
    assert strength > CLEARLY_WORSE


def test_one_eight_is_as_good_as_another():
    seen = arranged("8C 8D 3S 4S / 2C 7D", "5H")
    assert regret(seen, play(seen, "8D", "S"))[1] == 0


def test_a_draw_by_choice_is_a_mistake_unless_it_may_be_hoarding():
    seen = arranged("8C KH 3H / 2C 7D", "5H", voluntary_draw=True)
    assert regret(seen, Draw(seen.game.step))[1] == CLEARLY_WORSE
    seen = arranged("8C KH 3H / 2C 7D", "5H", voluntary_draw=True, draw_limit=None)
    assert correction(seen, Draw(seen.game.step)) is None


@pytest.mark.parametrize(
    ("hand", "better", "played", "cause", "values"),
    [
        ("8C KH 3H 9D", "KH", "8C:D", "saves_wild", None),
        ("8C 3S 4S 9D", "8C:S", "8C:D", "longest_suit", {"suit": "S"}),
        ("KH 3H 5C 9D", "KH", "5C", "can_follow", {"suit": "H"}),
        ("KH 3H 3C 9D", "KH", "3H", "keeps_pairs", None),
        ("KH 3H 9D", "KH", "3H", "better_odds", None),
        ("8C JC 4H", "8C:C", "8C:H", "better_odds", None),  # Either suit can be followed.
        ("KH 3H KC KD 3C", "KH", "3H", "rank_scarce", None),
        ("KH 3H KC KD 3C", "3H", "KH", "better_odds", None),
        ("KH 3H 9D", "KH", "draw", "sheds_card", None),
        ("KH 9D", "KH!", "KH", "call_last_card", None),
    ],
)
def test_a_contrast_holds_for_the_better_move_alone(hand, better, played, cause, values):
    seen = arranged(f"{hand} / 2C 7D JS", "5H", voluntary_draw=True, last_card_call=True)
    assert contrast(seen, notation.move(better), notation.move(played))[1:] == (cause, values)


def test_not_going_out_and_not_calling_are_regretted_most():
    seen = arranged("KH / 2C 7D", "5H", voluntary_draw=True)
    assert regret(seen, Draw(seen.game.step))[1] == WORST
    seen = arranged("KH 2S / 2C 7D", "5H", last_card_call=True)
    assert regret(seen, Play(seen.game.step, "KH")) == (play(seen, "KH"), WORST / 2)
