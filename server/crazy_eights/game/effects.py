"""What each power does. A new one is a function here, and its name in `Does`.

An effect finds the card on the pile and the next seat on turn: for a starter, that is the lead.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from crazy_eights.game.cards import Cards
from crazy_eights.game.powers import leaves_debt
from crazy_eights.game.state import Fact, Rotation, Round, Swap
from crazy_eights.game.steps import seat_after, seats_in, skip_seat, take_debt
from crazy_eights_protocol.events import Reversed
from crazy_eights_protocol.rules import Does, Power, Rules


class Cause(NamedTuple):
    """The powers of the cards that were played together, and by whom: None for the starter."""

    powers: Sequence[Power]
    player: int | None
    goes_out: bool = False
    named: int | None = None  # the seat to swap with


def effect_of(powers: Sequence[Power]) -> Does | None:
    """Where a card `mixes` with others of its rank, the penalty is all that happens."""
    return "draw" if len(powers) > 1 and _penalty(powers) else powers[0].does


def take_effect(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    if does := effect_of(cause.powers):
        _EFFECTS[does](round, rules, cause, facts)


def take_last_effect(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    """Cards that end the round are left only their penalty, which nobody can answer."""
    penalty = _penalty(cause.powers)
    round.owed = round.owed + penalty if penalty else 0
    take_debt(round, rules, facts)


def pay(round: Round, rules: Rules, facts: list[Fact], auto: bool = False) -> None:
    take_debt(round, rules, facts, auto)
    if not rules.play_after_penalty:
        skip_seat(round, facts)


def _penalty(powers: Sequence[Power]) -> int:
    return sum([power.cards for power in powers if power.does == "draw"])


def _draw(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    round.owed += _penalty(cause.powers)
    if not leaves_debt(cause.powers[-1]):
        pay(round, rules, facts)


def _skip(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    if cause.powers[-1].answer == "none":
        skip_seat(round, facts)
    else:
        round.duty = "halt"


def _reverse(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    if len(round.hands) - len(round.out) == 2:
        skip_seat(round, facts)
    elif len(cause.powers) % 2:
        round.direction = -round.direction
        facts.append(Reversed(round.direction))
        if cause.player is None:
            skip_seat(round, facts)
        else:
            round.turn = seat_after(round, cause.player)


def _again(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    if cause.player is not None and cause.player not in round.out:
        round.turn = cause.player


def _cancel(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    round.owed = 0


def _cover(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    if cause.player is not None:
        round.turn, round.duty = cause.player, "cover"


def _swap(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    if cause.player is None or cause.goes_out:
        return
    seat, other = cause.player, round.turn if cause.named is None else cause.named
    hands = list(round.hands)
    hands[seat], hands[other] = hands[other], hands[seat]
    round.hands = tuple(hands)
    facts.append(Swap(seat, other, (hands[seat], hands[other])))


def _rotate(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    if cause.player is None or cause.goes_out:
        return
    moved: list[Cards | None] = [None] * len(round.hands)
    for seat in seats_in(round):
        moved[seat_after(round, seat)] = round.hands[seat]
    round.hands = tuple([hand or () for hand in moved])
    facts.append(Rotation(round.direction, tuple(moved)))


_EFFECTS: dict[Does, Callable[[Round, Rules, Cause, list[Fact]], None]] = {
    "draw": _draw,
    "skip": _skip,
    "reverse": _reverse,
    "again": _again,
    "cancel": _cancel,
    "cover": _cover,
    "swap": _swap,
    "rotate": _rotate,
}
