"""The room and the game as one seat sees them."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from crazy_eights_protocol.events import Event, Reason
from crazy_eights_protocol.settings import Rules, Settings
from crazy_eights_protocol.values import Card, Level, Suit

Phase: TypeAlias = Literal["playing", "round_over", "match_over"]
Ranking: TypeAlias = Literal["ranked", "retry", "hinted", "late", "archive"]


class SeatView(Struct, frozen=True):
    """`bot` is null for a person. `autoplay`: a stand-in is playing."""

    name: str
    bot: Level | None
    agent: bool
    connected: bool
    autoplay: bool
    ready: bool


class WatcherView(Struct, frozen=True):
    """`waiting`: wants a seat."""

    name: str
    waiting: bool


class AttemptView(Struct, frozen=True):
    """A daily room's deal. `ranking` says whether this attempt counts, or else why not."""

    number: int
    par: int
    ranking: Ranking | None


class RoomView(Struct, frozen=True, omit_defaults=True):
    """`tally` is each seat's match wins this evening. `waiting`: you wait for a seat."""

    code: str
    host: int | None
    you: int | None
    seats: tuple[SeatView | None, ...]
    watchers: tuple[WatcherView, ...]
    settings: Settings
    tally: tuple[int, ...]
    waiting: bool = False
    attempt: AttemptView | None = None


class Legal(Struct, frozen=True, omit_defaults=True, gc=False):
    """The moves open to the seat on turn.

    Any cards of one of the `groups` may be played together, led by one that is in `play`.
    With `call`, a play that leaves one card must say so or pay for it.
    """

    play: tuple[Card, ...]
    draw: bool
    pass_: bool = field(name="pass")
    groups: tuple[tuple[Card, ...], ...] = ()
    call: bool = False


class Result(Struct, frozen=True):
    """The fields of `round_over`, and who won the match if it is over."""

    winner: int | None
    reason: Reason
    points: int
    hands: tuple[tuple[Card, ...], ...]
    turns: tuple[int, ...]
    seed: str | None
    match_winner: int | None


class GameView(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat's whole view. `owed`: cards that the seat on turn owes for stacked twos."""

    step: int
    phase: Phase
    match: int
    round: int
    turn: int | None
    direction: int
    top: Card
    suit: Suit
    stock: int
    counts: tuple[int, ...]
    scores: tuple[int, ...]
    turns: tuple[int, ...]
    hand: tuple[Card, ...]
    legal: Legal | None
    drawn: int = 0
    owed: int = 0
    paused: bool = False
    clock_ms: int | None = None
    result: Result | None = None


class Sight(Struct, frozen=True):
    """All that a strategy is given on its turn: what a person in that seat has been shown."""

    seat: int
    rules: Rules
    game: GameView
    legal: Legal
    events: list[Event]
