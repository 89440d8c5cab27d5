"""The JSON bodies of the routes for cups and seasons."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from crazy_eights_protocol.record import Name
from crazy_eights_protocol.rules import PowerMap, Preset, Rules, RulesPatch
from crazy_eights_protocol.settings import GameTitle, SeatCount

MAX_CUP_PLAYERS = 500
MAX_CUP_ROUNDS = 20

RoundNumber: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_CUP_ROUNDS)]
# `between` two rounds, or before the first. It is `over` when the last has been played.
CupPhase: TypeAlias = Literal["between", "playing", "over"]


class CupWanted(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/cups`. A round is one deal, unless `rules` gives a `target`."""

    name: Name
    seats: SeatCount
    rounds: RoundNumber
    preset: Preset = "classic"
    rules: RulesPatch | UnsetType = UNSET
    turn_seconds: Annotated[int, Meta(ge=5, le=300)] | None = 30


class CupChange(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `PATCH /api/cups/{code}`. `organiser` is the id of the player who takes over."""

    rounds: RoundNumber | UnsetType = UNSET
    organiser: Annotated[int, Meta(ge=0)] | UnsetType = UNSET


class CupEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """The body that joins a cup, or renames one of its players."""

    name: Name


class RoundWanted(Struct, frozen=True, forbid_unknown_fields=True):
    round: RoundNumber


class CupStanding(Struct, frozen=True):
    """`table` is the number of their table in this round, from 1. `gone`: they have left."""

    id: int
    place: int
    name: str
    points: int | float
    played: int
    wins: int
    opponents: int | float
    table: int | None
    gone: bool


class CupTable(Struct, frozen=True):
    number: int
    code: str
    playing: bool


class CupView(Struct, frozen=True):
    """`GET /api/cups/{code}`. `round` is 0 before the first. `you` is the caller's id, `table` the
    code of their room in this round, and `playing` counts the tables that have yet to finish.
    `removed`: the organiser has removed the caller.
    """

    code: str
    url: str
    name: str
    version: int
    preset: Preset
    rules: Rules
    powers: PowerMap
    seats: int
    turn_seconds: int | None
    rounds: int
    round: int
    phase: CupPhase
    players: int
    playing: int
    organising: bool
    you: int | None
    removed: bool
    table: str | None
    standings: tuple[CupStanding, ...]
    tables: tuple[CupTable, ...]


class OwnCup(Struct, frozen=True):
    """`place` and `points` are null for an organiser who does not play."""

    code: str
    name: str
    at_ms: int
    phase: CupPhase
    round: int
    rounds: int
    players: int
    organising: bool
    place: int | None
    points: int | float | None


class OwnCups(Struct, frozen=True):
    """`GET /api/me/cups`, with the latest first."""

    cups: tuple[OwnCup, ...]


class SeasonRow(Struct, frozen=True):
    """`name` is null for somebody who has been deleted."""

    place: int
    name: str | None
    wins: int
    played: int
    you: bool


class SeasonWinners(Struct, frozen=True):
    month: str
    names: tuple[str | None, ...]


class Season(Struct, frozen=True):
    """`GET /api/circles/{code}/season`: this month's table, and earlier winners, latest first."""

    month: str
    standings: tuple[SeasonRow, ...]
    winners: tuple[SeasonWinners, ...]


class Invitation(Struct, frozen=True):
    """A table or a cup of one's `circle`, or with none a cup that one is in. Cups have a `name`."""

    kind: Literal["table", "cup"]
    code: str
    name: str | None
    circle: str | None
    game: GameTitle
    at_ms: int


class Invitations(Struct, frozen=True):
    """`GET /api/me/invitations`, with the latest first."""

    invitations: tuple[Invitation, ...]


REQUESTS = (CupWanted, CupChange, CupEntry, RoundWanted)
ANSWERS = (CupView, OwnCups, Season, Invitations)
