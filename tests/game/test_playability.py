import pytest

from crazy_eights.game.playability import check_rules
from crazy_eights_protocol import Refusal
from crazy_eights_protocol.rules import PRESETS, Power, Rules

SKIP = Power(does="skip")


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_can_be_played_at_every_table(preset):
    for seats in range(2, 13):
        assert check_rules(PRESETS[preset], seats) is None


@pytest.mark.parametrize(
    ("options", "cause", "values"),
    [
        (
            {"pack": 32, "packs": 1, "hand_size": 8},
            "too_few_cards",
            {"seats": 4, "hand": 8, "needed": 34, "cards": 32},
        ),
        ({"pack": 32, "powers": {"2": SKIP}}, "power_not_in_pack", {"key": "2", "pack": 32}),
        ({"pack": 32, "powers": {"5H": SKIP}}, "power_not_in_pack", {"key": "5H", "pack": 32}),
        ({"pack": 32, "stack_twos": True}, "power_not_in_pack", {"key": "2", "pack": 32}),
        ({"powers": {"X": SKIP}}, "power_needs_jokers", None),
        ({"powers": {}, "skip_rank": "J"}, "powers_with_option", {"option": "skip_rank"}),
        ({"countdown": 4, "pack": 32}, "countdown_needs_full_pack", None),
        ({"countdown": 4, "reshuffle": False}, "countdown_needs_reshuffle", None),
        (
            {"pack": 32, "powers": dict.fromkeys("789TJQKA", SKIP), "finish_on": "plain"},
            "no_last_card",
            {"finish_on": "plain"},
        ),
    ],
)
def test_impossible_rules_are_refused_with_their_cause(options, cause, values):
    with pytest.raises(Refusal) as refused:
        check_rules(Rules(**options), 4)
    assert (refused.value.cause, refused.value.values) == (cause, values)
