"""What each power does. A new one is a function here, and its name in `Does`.

An effect finds the card on the pile and the next seat on turn: for a starter, that is the lead.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from crazy_eights.game.state import Fact, Round
from crazy_eights.game.steps import skip_seat, take_debt
from crazy_eights_protocol.events import Reversed
from crazy_eights_protocol.rules import Does, Power, Rules


class Cause(NamedTuple):
    """The powers of the cards that were played together, and by whom: None for the starter."""

    powers: Sequence[Power]
    player: int | None


def take_effect(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    # Where a card `mixes` with others of its rank, the penalty is all that happens.
    does = "draw" if _penalty(cause) else cause.powers[0].does
    if does:
        _EFFECTS[does](round, rules, cause, facts)


def take_last_effect(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    """Cards that end the round are left only their penalty, which nobody can answer."""
    penalty = _penalty(cause)
    round.owed = round.owed + penalty if penalty else 0
    take_debt(round, rules, facts)


def pay(round: Round, rules: Rules, facts: list[Fact], auto: bool = False) -> None:
    take_debt(round, rules, facts, auto)
    if not rules.play_after_penalty:
        skip_seat(round, facts)


def _penalty(cause: Cause) -> int:
    return sum([power.cards for power in cause.powers if power.does == "draw"])


def _draw(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    round.owed += _penalty(cause)
    if cause.powers[-1].answer == "none":
        pay(round, rules, facts)


def _skip(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    skip_seat(round, facts)


def _reverse(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    if len(round.hands) == 2:
        skip_seat(round, facts)
    elif len(cause.powers) % 2:
        round.direction = -round.direction
        facts.append(Reversed(round.direction))
        if cause.player is None:
            skip_seat(round, facts)
        else:
            round.turn = (cause.player + round.direction) % len(round.hands)


def _again(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    if cause.player is not None:
        round.turn = cause.player


def _cancel(round: Round, rules: Rules, cause: Cause, facts: list[Fact]) -> None:
    round.owed = 0


_EFFECTS: dict[Does, Callable[[Round, Rules, Cause, list[Fact]], None]] = {
    "draw": _draw,
    "skip": _skip,
    "reverse": _reverse,
    "again": _again,
    "cancel": _cancel,
}
