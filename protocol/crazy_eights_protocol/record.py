"""A finished round as JSON, with nothing hidden. docs/records.md describes the format."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct

from crazy_eights_protocol.events import Reason
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.values import MAX_SEATS, Card, Integer, Seat, Suit

RECORD_FORMAT: Final = "crazy-eights-round"
RECORD_VERSION: Final = 3
MAX_RECORD_BYTES = 2**20

Hex: TypeAlias = Annotated[
    str, Meta(pattern="^[0-9a-f]{64}$", max_length=64, description="64 lower-case hex digits")
]
Name: TypeAlias = Annotated[str, Meta(max_length=500)]


class RecordedMove(Struct, frozen=True, omit_defaults=True, gc=False):
    """`cards` were played or drawn. `suit` followed a wild card. `auto`: made by the stand-in
    or the clock. A pass that the rules made for the seat is listed like any other."""

    seat: Seat
    move: Literal["play", "draw", "pass"]
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None
    missed_call: bool = False
    auto: bool = False
    swap_with: Seat | None = None


class RecordedResult(Struct, frozen=True, omit_defaults=True):
    """How the round ended, and the cards left in each hand."""

    winner: Seat | None
    reason: Reason
    points: Integer
    hands: tuple[tuple[Card, ...], ...]
    turns: tuple[Integer, ...]
    penalties: tuple[Integer, ...] | None = None
    gains: tuple[Integer, ...] | None = None
    places: tuple[Seat, ...] | None = None


class RoundRecord(Struct, frozen=True):
    """`GET /api/rooms/{code}/rounds/{n}`. `names` and `hands`, as dealt, go by seat.

    A seat that has been knocked out of the match has an empty hand.
    """

    format: Literal["crazy-eights-round"]
    version: Literal[1, 2, 3]
    round: Integer
    names: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=MAX_SEATS)]
    rules: Rules
    commitment: Hex
    seed: Hex
    lead: Seat
    hands: tuple[tuple[Card, ...], ...]
    starter: Card
    moves: tuple[RecordedMove, ...]
    result: RecordedResult
