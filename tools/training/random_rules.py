"""Rules that a family might have made up, for training and for tests."""

from random import Random
from typing import Any, get_args

from msgspec.structs import fields, replace

from crazy_eights.game.cards import one_pack
from crazy_eights.game.playability import check_rules
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import Does, Power, PowerMap, Rules

_CHOICES: dict[str, list[Any]] = {
    **{option.name: [False, True] for option in fields(Rules) if option.type is bool},
    "hand_size": [None, 3, 5, 8],
    "draw_limit": [None, 1, 1, 3],
    "starter_eight": ["bottom", "shuffle"],
    "blocked": ["nobody", "lowest_points", "fewest_cards"],
    "lead": ["first_seat", "rotate", "winner"],
    "target": [None, 100],
    "skip_rank": [None, "J", "Q"],
    "pack": [52, 52, 52, 32, 36, 108],
    "packs": [None, None, None, 1, 2, 4],
    "finish_on": ["any", "any", "not_wild", "plain"],
    "starter": ["acts", "plain"],
    "call_penalty": [1, 2, 5],
    "scoring": ["winner", "winner", "penalty", "places", "knockout"],
    "draw_ends_turn": [False, False, False, True],
    "countdown": [None, None, None, None, 2, 4],
}
_EFFECTS: list[Does | None] = [None, "draw", *get_args(Does)]
_SHARE_WITH_A_MAP = 0.8


def random_rules(chance: Random, seats: int, most_powers: int = 8) -> Rules:
    """Any rules that can be played at `seats`."""
    while True:
        rules = Rules(**{option: chance.choice(values) for option, values in _CHOICES.items()})
        if chance.random() < _SHARE_WITH_A_MAP:
            powers = _random_powers(chance, rules, chance.randint(0, most_powers))
            rules = replace(
                rules, powers=powers, action_cards=False, stack_twos=False, skip_rank=None
            )
        try:
            check_rules(rules, seats)
        except Refusal:
            continue
        return rules


def _random_powers(chance: Random, rules: Rules, count: int) -> PowerMap:
    powers = {}
    for card in chance.choices(one_pack(rules), k=count):
        key, wild = card[0] if chance.random() < 0.7 else card, chance.random() < 0.25
        does: Does | None = chance.choice(_EFFECTS)
        power = Power(wild, does, points=chance.choice([None, None, 0, 25]))
        if does == "draw":
            power = replace(
                power,
                cards=chance.choice([1, 2, 2, 3, 5, 10]),
                answer=chance.choice(["none", "same", "any"]),
                mixes=chance.random() < 0.2,
            )
        elif does == "skip":
            power = replace(power, answer=chance.choice(["none", "same"]))
        if rules.scoring in ("penalty", "knockout") and does != "cover":
            power = replace(power, bonus=chance.choice([0, 20]))
        powers[key] = replace(power, last_resort=wild and chance.random() < 0.3)
    return powers
