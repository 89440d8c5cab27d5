"""A finished round, move by move, with all hands open."""

from msgspec import Struct

from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Event
from crazy_eights_protocol.refusals import Values
from crazy_eights_protocol.rules import PowerMap, Rules
from crazy_eights_protocol.values import Card, Suit


class Frame(Struct, frozen=True, omit_defaults=True, gc=False):
    """The table after the deal or a move. Its `events` show every drawn card."""

    events: tuple[Event, ...]
    hands: tuple[tuple[Card, ...], ...]
    top: Card
    suit: Suit
    stock: int
    turn: int | None
    direction: int
    owed: int
    turns: tuple[int, ...]
    levels: tuple[int, ...] | None = None
    covering: bool = False
    halted: bool = False
    out: tuple[int, ...] = ()


class Mark(Struct, frozen=True, omit_defaults=True):
    """Seeing only what `seat` saw, Expert would have made `move` and not the one of `frame`."""

    frame: int
    seat: int
    move: Move
    reason: str
    cause: str | None = None
    values: Values | None = None


class Replay(Struct, frozen=True):
    """`GET /api/rooms/{code}/rounds/{n}/replay`, and `GET /api/daily/{date}/replay` for par."""

    round: int
    names: tuple[str, ...]
    commitment: str
    seed: str
    frames: tuple[Frame, ...]
    marks: tuple[Mark, ...]
    rules: Rules
    powers: PowerMap
