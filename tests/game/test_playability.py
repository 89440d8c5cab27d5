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
        ({"pack": 36, "powers": {"5": SKIP}}, "power_not_in_pack", {"key": "5", "pack": 36}),
        ({"faces": "swiss"}, "faces_not_for_pack", {"faces": "swiss", "pack": 52}),
        ({"faces": "colours", "pack": 36}, "faces_not_for_pack", {"faces": "colours", "pack": 36}),
        ({"partners": True, "scoring": "places"}, "partners_need_winner_scoring", None),
        *(
            ({"powers": {"7": power}}, "field_cannot_apply", {"key": "7", "field": field})
            for field, power in [
                ("answer", Power(does="reverse", answer="same")),
                ("answer", Power(does="skip", answer="any")),
                ("cards", Power(does="skip", cards=3)),
                ("mixes", Power(mixes=True)),
                ("last_resort", Power(last_resort=True)),
                ("bonus", Power(wild=True, bonus=20)),
            ]
        ),
        (
            {"pack": 32, "powers": dict.fromkeys("789TJQKA", Power(does="cover"))},
            "no_last_card",
            {"finish_on": "any"},
        ),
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


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_partners_need_an_even_number_of_seats_from_four(seats):
    with pytest.raises(Refusal) as refused:
        check_rules(Rules(partners=True), seats)
    assert (refused.value.cause, refused.value.values) == (
        "partners_need_even_seats",
        {"seats": seats},
    )
