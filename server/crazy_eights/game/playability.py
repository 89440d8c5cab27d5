"""Refuses rules that cannot be played, at the moment when they are set."""

from crazy_eights.game.cards import JOKER, fresh_deck, hand_size, one_pack
from crazy_eights.game.powers import PLAIN, powers_of
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.shorthand import powers_given

# The starter, and a card to draw.
_NEEDED_AFTER_DEAL = 2


def check_rules(rules: Rules, seats: int) -> None:
    """Raises a `bad_message` Refusal that names the cause."""
    _check_powers(rules)
    if rules.countdown and rules.pack != 52:
        raise _refusal("countdown_needs_full_pack", "countdown needs the 52-card pack.")
    if rules.countdown and not rules.reshuffle:
        raise _refusal("countdown_needs_reshuffle", "countdown needs reshuffle.")
    cards, hand = len(fresh_deck(seats, rules)), hand_size(rules, seats)
    if cards < (needed := seats * hand + _NEEDED_AFTER_DEAL):
        raise _refusal(
            "too_few_cards",
            f"There are too few cards: {seats} hands of {hand} need {needed}, and there are "
            f"{cards}. Add packs, or deal fewer.",
            seats=seats,
            hand=hand,
            needed=needed,
            cards=cards,
        )
    _check_finish(rules)


def _check_powers(rules: Rules) -> None:
    for key, power in powers_given(rules).items():
        if power == PLAIN or any(card.startswith(key) for card in one_pack(rules)):
            continue
        if key[0] == JOKER:
            raise _refusal("power_needs_jokers", f"{key} is in powers, but jokers is off.")
        message = f"{key} is given one of the powers, but the {rules.pack}-card pack has no {key}."
        raise _refusal("power_not_in_pack", message, key=key, pack=rules.pack)


def _check_finish(rules: Rules) -> None:
    table = powers_of(rules)
    hands = [table.at((level,), 0) for level in range(1, (rules.countdown or 0) + 1)] or [table]
    if any(len(powers.barred_last) == len(powers.of) for powers in hands):
        message = f"Nobody could go out: with finish_on {rules.finish_on}, no card may be the last."
        raise _refusal("no_last_card", message, finish_on=rules.finish_on)


def _refusal(cause: str, message: str, **values: str | int | list[str]) -> Refusal:
    return Refusal("bad_message", message, cause=cause, values=values or None)
