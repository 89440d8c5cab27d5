"""Refuses rules that cannot be played, at the moment when they are set."""

from crazy_eights.game.cards import COLOUR_PACK, JOKER, fresh_deck, hand_size, one_pack
from crazy_eights.game.powers import PLAIN, powers_of
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import Faces, Power, Rules
from crazy_eights_protocol.shorthand import powers_given

# The starter, and a card to draw.
_NEEDED_AFTER_DEAL = 2
_PACKS_FOR: dict[Faces, tuple[int, ...]] = {
    "german": (32, 36),
    "swiss": (32, 36),
    "colours": (COLOUR_PACK,),
}
_FEWEST_FOR_PARTNERS = 4


def check_rules(rules: Rules, seats: int) -> None:
    """Raises a `bad_message` Refusal that names the cause."""
    _check_faces(rules)
    _check_powers(rules)
    _check_partners(rules, seats)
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


def _idle_field(key: str, power: Power, rules: Rules) -> tuple[str, str] | None:
    """A field that is set and cannot apply, and what it needs."""
    draws, halts = power.does == "draw", power.does == "skip" and power.answer == "same"
    for field, applies, need in (
        ("cards", draws, "does: draw"),
        ("answer", draws or halts, "does: draw, or if it is same, does: skip"),
        ("mixes", draws, "does: draw"),
        ("last_resort", power.wild or key[0] == JOKER, "wild"),
        ("bonus", rules.scoring in ("penalty", "knockout"), "penalty or knockout scoring"),
        ("bonus", power.does != "cover", "a card that can go out, which a cover cannot"),
    ):
        if not applies and getattr(power, field) != getattr(PLAIN, field):
            return field, need
    return None


def _check_faces(rules: Rules) -> None:
    packs = _PACKS_FOR.get(rules.faces, (rules.pack,))
    if rules.pack not in packs:
        message = f"faces {rules.faces} needs a pack of {' or '.join(map(str, packs))} cards."
        raise _refusal("faces_not_for_pack", message, faces=rules.faces, pack=rules.pack)


def _check_partners(rules: Rules, seats: int) -> None:
    if rules.partners and rules.scoring != "winner":
        raise _refusal("partners_need_winner_scoring", "partners needs scoring: winner.")
    if rules.partners and (seats % 2 or seats < _FEWEST_FOR_PARTNERS):
        message = f"partners needs an even number of seats from four, and there are {seats}."
        raise _refusal("partners_need_even_seats", message, seats=seats)


def _check_powers(rules: Rules) -> None:
    for key, power in powers_given(rules).items():
        if idle := _idle_field(key, power, rules):
            field, need = idle
            message = f"powers.{key}.{field} is set but cannot apply: it needs {need}."
            raise _refusal("field_cannot_apply", message, key=key, field=field)
        if power == PLAIN or any(card.startswith(key) for card in one_pack(rules)):
            continue
        if key[0] == JOKER:
            raise _refusal("power_needs_jokers", f"{key} is in powers, but jokers is off.")
        message = f"{key} is given one of the powers, but the {rules.pack}-card pack has no {key}."
        raise _refusal("power_not_in_pack", message, key=key, pack=rules.pack)


def _check_finish(rules: Rules) -> None:
    table = powers_of(rules)
    hands = [table.at((level,), 0) for level in range(1, (rules.countdown or 0) + 1)] or [table]
    if any(len(powers.barred_last | powers.covers) == len(powers.of) for powers in hands):
        message = f"Nobody could go out: with finish_on {rules.finish_on}, no card may be the last."
        raise _refusal("no_last_card", message, finish_on=rules.finish_on)


def _refusal(cause: str, message: str, **values: str | int | list[str]) -> Refusal:
    return Refusal("bad_message", message, cause=cause, values=values or None)
