"""What happened at the table, as one seat is told it.

Rooms store events by the position of their fields: add a field last, with a default.
"""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from crazy_eights_protocol.talk import Phrase
from crazy_eights_protocol.values import Card, Reaction, Suit

Reason: TypeAlias = Literal["out", "blocked"]
StoodReason: TypeAlias = Literal["chose", "away", "timed_out", "not_ready"]
HostReason: TypeAlias = Literal["chosen", "returned", "left", "away", "watching", "program"]


class _Event(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="e"):
    pass


class Dealt(_Event, frozen=True, tag="dealt"):
    """A round began. `commitment` is the hex SHA-256 of its seed."""

    round: int
    lead: int
    top: Card
    hand: tuple[Card, ...]
    commitment: str


class Played(_Event, frozen=True, tag="played"):
    """`suit` is the active suit after it, and `wild` whether it was played as a wild card.

    `also` marks a card played with the one before.
    """

    seat: int
    card: Card
    suit: Suit
    wild: bool
    auto: bool = False
    also: bool = False


class Drew(_Event, frozen=True, tag="drew"):
    """Only the seat that drew is told `cards`. `penalty`: any cards but one drawn by choice."""

    seat: int
    count: int
    penalty: bool
    cards: tuple[Card, ...] | None = None
    auto: bool = False


class Passed(_Event, frozen=True, tag="passed"):
    """The seat ended its turn without playing."""

    seat: int
    auto: bool = False


class Skipped(_Event, frozen=True, tag="skipped"):
    """The seat lost its turn."""

    seat: int


class LastCard(_Event, frozen=True, tag="last_card"):
    """The seat has one card left."""

    seat: int


class MissedCall(_Event, frozen=True, tag="missed_call"):
    """The seat went down to one card without calling it; its penalty follows."""

    seat: int


class Levelled(_Event, frozen=True, tag="levelled"):
    """In Countdown, the seat went out and down to `level`; the draw of its new hand follows."""

    seat: int
    level: int


class WentOut(_Event, frozen=True, tag="went_out"):
    """Playing for places, the seat has finished and the others play on. The first `place` is 1."""

    seat: int
    place: int


class Swapped(_Event, frozen=True, tag="swapped"):
    """Two hands changed places. Each of the two seats is told its new `hand`."""

    seat: int
    with_: int = field(name="with")
    hand: tuple[Card, ...] | None = None


class Rotated(_Event, frozen=True, tag="rotated"):
    """Every hand in play moved one seat in `direction`. Each seat is told its new `hand`."""

    direction: int
    hand: tuple[Card, ...] | None = None


class Reversed(_Event, frozen=True, tag="reversed"):
    """Play now goes up the seat numbers (1) or down them (-1)."""

    direction: int


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    """`count` discards became the stock."""

    count: int


class RoundOver(_Event, frozen=True, tag="round_over"):
    """`seed` is hex, and null in a daily that others may still be ranked on.

    Where hands count against their holders, `points` is 0 and `penalties` has what each seat adds
    to its score. With partners or places, `gains` has. `places` lists the seats as they finished.
    """

    winner: int | None
    reason: Reason
    points: int
    hands: tuple[tuple[Card, ...], ...]
    turns: tuple[int, ...]
    seed: str | None
    penalties: tuple[int, ...] | None = None
    gains: tuple[int, ...] | None = None
    places: tuple[int, ...] | None = None


class MatchOver(_Event, frozen=True, tag="match_over"):
    """The match ended, with no winner if it was one drawn round. Partners win with `winner`."""

    winner: int | None


class Reacted(_Event, frozen=True, tag="reacted"):
    """`seat` is null for a watcher. It is no game event, so a sync does not repeat it."""

    seat: int | None
    name: str
    reaction: Reaction
    person: int | None = None


class _RoomEvent(_Event, frozen=True):
    """Who it is about, and their seat if they have or had one. A sync repeats none of these."""

    person: int
    name: str
    seat: int | None


class Joined(_RoomEvent, frozen=True, tag="joined"):
    """Somebody came to the table. A reconnect is no event."""

    why: Literal["to_play", "to_watch"]


class Sat(_RoomEvent, frozen=True, tag="sat"):
    """Somebody took a free seat or a bot's, or `returned` to their own."""

    why: Literal["free", "returned"]


class Stood(_RoomEvent, frozen=True, tag="stood"):
    """Somebody `chose` to watch, or lost their seat by being `away`. At a public table they may
    also have `timed_out` twice in a row, or been `not_ready` for the next match."""

    why: StoodReason


class Left(_RoomEvent, frozen=True, tag="left"):
    """Somebody `chose` to leave, or their device `switched` to being another person."""

    why: Literal["chose", "switched"]


class Removed(_RoomEvent, frozen=True, tag="removed"):
    """`by` is the host's name, or null for the operator. With `may_return` they still watch."""

    by: str | None
    may_return: bool


class StandIn(_RoomEvent, frozen=True, tag="stand_in"):
    """A stand-in began as the person is `away`, or stopped as they `returned`."""

    why: Literal["away", "returned"]


class Paused(_RoomEvent, frozen=True, tag="paused"):
    """This person paused the game."""


class Resumed(_RoomEvent, frozen=True, tag="resumed"):
    """This person ended the pause."""


class HostChanged(_RoomEvent, frozen=True, tag="host_changed"):
    """This person is now the host. They were `chosen` or have `returned`, or else the last host
    `left`, is `away`, is `watching` or is a `program`."""

    why: HostReason


class Said(_RoomEvent, frozen=True, tag="said"):
    """A line of table talk. If it is a set `phrase`, `text` is that in English."""

    text: str
    phrase: Phrase | None = None


RoomEvent: TypeAlias = (
    Reacted
    | Said
    | Joined
    | Sat
    | Stood
    | Left
    | Removed
    | StandIn
    | Paused
    | Resumed
    | HostChanged
)

# The same for every seat, unlike the others of `Event`.
PublicEvent: TypeAlias = (
    Played
    | Passed
    | Skipped
    | LastCard
    | MissedCall
    | Levelled
    | WentOut
    | Reversed
    | Reshuffled
    | MatchOver
    | RoomEvent
)
Event: TypeAlias = Dealt | Drew | Swapped | Rotated | RoundOver | PublicEvent
