"""The room and the game as one seat sees them."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from crazy_eights_protocol.events import Event, Reason
from crazy_eights_protocol.rules import PowerMap, Rules
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.talk import Voice
from crazy_eights_protocol.values import Card, Level, Suit

Phase: TypeAlias = Literal["playing", "round_over", "match_over"]
RoomPhase: TypeAlias = Literal["lobby", "playing", "round_over", "match_over"]
# A `puzzle` is shown as a room, but none is opened for it.
Kind: TypeAlias = Literal[
    "solo", "together", "friends", "daily", "lesson", "public", "practice", "puzzle", "cup"
]
# `agent` is a program, and a level is a bot of that level.
PlayerKind: TypeAlias = Literal["person", "agent", "stand_in", Level]
# What somebody in line waits for: the next deal, a seat to come free, or the players to return.
Wait: TypeAlias = Literal["deal", "seat", "players"]
Ranking: TypeAlias = Literal["ranked", "retry", "hinted", "late", "archive"]


class SeatView(Struct, frozen=True, omit_defaults=True):
    """`bot` is null for a person, whose number is `person`. `autoplay`: a stand-in is playing.

    Somebody on the creator's device has no number. `hand` is there with `open_hands`.
    """

    name: str
    bot: Level | None
    agent: bool
    connected: bool
    autoplay: bool
    ready: bool
    person: int | None = None
    face: str | None = None
    hand: tuple[Card, ...] | None = None


class WatcherView(Struct, frozen=True, omit_defaults=True):
    """`waiting`: wants a seat. `screen`: is a TV or the like."""

    name: str
    waiting: bool
    person: int
    screen: bool = False


class HandoverView(Struct, frozen=True):
    """After so many events of a round, `name` `left` a seat to `bot`, or else took it from them."""

    number: int
    round: int
    after: int
    seat: int
    name: str
    bot: str
    left: bool


class AttemptView(Struct, frozen=True):
    """A daily room's deal. `ranking` says whether this attempt counts, or else why not."""

    number: int
    par: int
    ranking: Ranking | None
    hinted: bool = False


class Result(Struct, frozen=True):
    """The fields of `round_over`, and who won the match if it is over.

    `names` and `players` say who had each seat when the round ended. `against` is the level of the
    bots, if the match counts in its one person's record against the computer.
    Under knockout scoring, this round put `knocked_out` out of the match and `reset` back to 0.
    """

    winner: int | None
    reason: Reason
    points: int
    hands: tuple[tuple[Card, ...], ...]
    turns: tuple[int, ...]
    seed: str | None
    match_winner: int | None
    names: tuple[str, ...]
    players: tuple[PlayerKind, ...]
    against: Level | None = None
    penalties: tuple[int, ...] | None = None
    gains: tuple[int, ...] | None = None
    places: tuple[int, ...] | None = None
    knocked_out: tuple[int, ...] = ()
    reset: tuple[int, ...] = ()


class RoomView(Struct, frozen=True, omit_defaults=True):
    """`tally` is each seat's match wins this evening.

    About you: `person` is your number, `waiting` says that you are in line and `waits_for` why, and
    `may_start_afresh` that you may send `to_lobby`. `away` names the players while none of them is
    here. `hints`: they may be asked for. `last_round`: in a slow room, the result before this deal.
    Such a room also has the `last_scores` after it, and counts the `lines_said` in its talk.
    `handovers`: of this round and the last. `owner` is the number of whoever made the table.
    `renamed`: your name is one that the site's operator has imposed.
    `powers` is the table in force, whichever options it came from, with `points` filled in.
    `voice` is what you may say now. `deal_in_ms`: a public table's wait for more people.
    `cup` is the code of the cup that the table is in.
    """

    code: str
    host: int | None
    you: int | None
    seats: tuple[SeatView | None, ...]
    watchers: tuple[WatcherView, ...]
    settings: Settings
    tally: tuple[int, ...]
    kind: Kind
    phase: RoomPhase
    person: int
    powers: PowerMap
    waiting: bool = False
    attempt: AttemptView | None = None
    host_name: str | None = None
    paused_by: str | None = None
    away: tuple[str, ...] = ()
    hints: bool = False
    last_round: Result | None = None
    last_scores: tuple[int, ...] = ()
    lines_said: int = 0
    handovers: tuple[HandoverView, ...] = ()
    owner: int | None = None
    renamed: bool = False
    hosting: bool = False
    waits_for: Wait | None = None
    may_start_afresh: bool = False
    voice: Voice = "text"
    deal_in_ms: int | None = None
    cup: str | None = None


class Legal(Struct, frozen=True, omit_defaults=True, gc=False):
    """The moves open to the seat on turn.

    Any cards of one of the `groups` may be played together, led by one that is in `play`.
    With `call`, a play that leaves one card must say so or pay for it.
    `wild` lists those of `play` that are wild, `swap` those that name a seat, and `cover` those
    on which their player must play again.
    """

    play: tuple[Card, ...]
    draw: bool
    pass_: bool = field(name="pass")
    wild: tuple[Card, ...]
    groups: tuple[tuple[Card, ...], ...] = ()
    call: bool = False
    swap: tuple[Card, ...] = ()
    cover: tuple[Card, ...] = ()


class GameView(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat's whole view. `owed`: cards that the seat on turn must answer or take.

    `levels`, in Countdown, go by seat. The rank of a level is wild for that seat: the ace at 1.
    The seat on turn may be `covering` its own card, or `halted` by a skip that it can pass on.
    The seats in `out` take no more turns: they have finished, in that order, or are knocked out.
    """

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
    levels: tuple[int, ...] | None = None
    covering: bool = False
    halted: bool = False
    out: tuple[int, ...] = ()


class Sight(Struct, frozen=True):
    """All that a strategy is given on its turn: what a person in that seat has been shown."""

    seat: int
    rules: Rules
    game: GameView
    legal: Legal
    events: list[Event]
