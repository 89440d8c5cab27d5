"""What must follow a change outside its room. `node/effects.py` sees that it does.

An effect is stored with its change and carried out at least once, in any order, by any node.
"""

from datetime import date
from typing import TypeAlias

from msgspec import Struct

from crazy_eights.rooms.kinds.attempt import Results
from crazy_eights.rooms.state import FixtureResult, Identity, Player
from crazy_eights_protocol.online import MatchWanted
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.values import Level
from crazy_eights_protocol.views import Kind, Ranking


class _Effect(Struct, frozen=True, tag=True):
    code: str


class _OfMatch(_Effect, frozen=True):
    match: int

    @property
    def id(self) -> str:
        """What makes it harmless to count a result again. Its other fields may then differ."""
        return f"{self.code}:{self.match}"


class DailyPlayed(_Effect, frozen=True):
    identity: Identity
    day: date
    results: Results


class Entered(_Effect, frozen=True):
    """The room now holds this person's name."""

    identity: Identity
    at_ms: int


class Seated(_Effect, frozen=True):
    """These people have been dealt into a match, or over days have its result waiting."""

    identities: tuple[Identity, ...]
    at_ms: int


class MatchEnded(_OfMatch, frozen=True):
    """`players` and `scores` go by seat. `round` is the match's last.

    The seats that were `left` to a bot are listed under the people who left them.
    """

    round: int
    kind: Kind
    settings: Settings
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    winner: int | None
    against: Level | None
    at_ms: int
    first_round: int | None = None
    left: tuple[int, ...] = ()
    ranking: Ranking | None = None  # of a daily


class MatchLeft(_Effect, frozen=True):
    """The match as it stood when a person left it, in case it never ends."""

    seat: int
    so_far: MatchEnded


class TurnBegan(_Effect, frozen=True):
    """In a slow room, it has become this person's turn."""

    identity: Identity
    step: int


class Wake(_Effect, frozen=True):
    """A slow room has a deadline, which must be met though no socket is open."""

    due_ms: int


class Placing(Struct, frozen=True):
    """A lower place is better."""

    name: str
    place: int


class ContestDecided(_OfMatch, frozen=True):
    """The order of a public match's people is known, which may be before it has ended."""

    placings: dict[Identity, Placing]
    at_ms: int


class WalkedOut(_OfMatch, frozen=True):
    """Somebody left other people in the middle of a public match."""

    identity: Identity
    at_ms: int


class FixtureDecided(_Effect, frozen=True):
    """A table in a cup has its one result."""

    cup: str
    result: FixtureResult


class SeatCameFree(_Effect, frozen=True):
    """A public table can take a seeker again."""

    wanted: MatchWanted
    at_ms: int


class ListingChanged(_Effect, frozen=True):
    """A table has come onto the list of open ones, or gone off it."""


Effect: TypeAlias = (
    DailyPlayed
    | Entered
    | Seated
    | MatchEnded
    | MatchLeft
    | TurnBegan
    | Wake
    | ContestDecided
    | WalkedOut
    | FixtureDecided
    | SeatCameFree
    | ListingChanged
)
