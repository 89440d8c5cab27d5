"""A round and a match as values, secrets included. Only `view` may show them to a seat.

Rooms store these by the position of their fields: add a field last, with a default.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from crazy_eights.game.cards import Cards
from crazy_eights_protocol.events import Drew, PublicEvent, RoundOver
from crazy_eights_protocol.values import Card, Suit

# What the top card asks of the seat on turn: to cover it, or to pass a skip on or be skipped.
Duty: TypeAlias = Literal["cover", "halt"]


class Round(Struct, array_like=True, gc=False):
    """One deal. The rules change only a copy that they have just made; nobody else changes one."""

    seed: bytes
    shuffles: int
    lead: int
    hands: tuple[Cards, ...]
    stock: Cards  # top first
    discards: Cards  # oldest first
    suit: Suit
    turn: int
    turns: tuple[int, ...]
    direction: int = 1
    drawn: int = 0  # by choice, in this turn
    owed: int = 0  # by the seat on turn, unless it answers
    stuck: int = 0  # seats in a row that passed with nothing to play or draw
    ending: RoundOver | None = None
    levels: tuple[int, ...] = ()  # in Countdown
    wild_on_top: bool = False  # the top card was played as wild
    duty: Duty | None = None
    out: tuple[int, ...] = ()  # seats that have finished, in order, or were knocked out before


class Game(Struct, frozen=True, array_like=True, gc=False):
    """The match in play, and its current round."""

    step: int
    match_number: int
    round_number: int
    scores: tuple[int, ...]
    round: Round
    over: bool = False
    knocked_out: tuple[int, ...] = ()  # by this round
    reset: tuple[int, ...] = ()  # seats that this round left on the target, and so put back to 0


def dealt_out(hands: tuple[Cards, ...]) -> tuple[int, ...]:
    """The seats that are out of the match, given the hands as dealt."""
    return tuple([seat for seat, hand in enumerate(hands) if not hand])


class Deal(Struct, frozen=True, gc=False):
    """Every seat's `dealt` event in one."""

    round: int
    lead: int
    top: Card
    hands: tuple[Cards, ...]
    commitment: str

    @property
    def out(self) -> tuple[int, ...]:
        return dealt_out(self.hands)


class Swap(Struct, frozen=True, gc=False):
    """Every seat's `swapped` event in one, with the new hands of `seat` and `other`."""

    seat: int
    other: int
    hands: tuple[Cards, Cards]


class Rotation(Struct, frozen=True, gc=False):
    """Every seat's `rotated` event in one. The new hand of a seat that is out is None."""

    direction: int
    hands: tuple[Cards | None, ...]


# What happened, with nothing hidden: a Drew has its cards and a RoundOver its seed.
Fact: TypeAlias = Deal | Drew | Swap | Rotation | RoundOver | PublicEvent
