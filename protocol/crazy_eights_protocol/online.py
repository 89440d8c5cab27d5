"""The JSON bodies of the routes for playing with strangers."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from crazy_eights_protocol.record import Name
from crazy_eights_protocol.rules import Preset, Rules
from crazy_eights_protocol.settings import SeatCount

PersonNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]
Complaint: TypeAlias = Literal["name", "talk", "stalling", "other"]


class SiteView(Struct, frozen=True):
    """`GET /api/site`. `name` is null unless the operator chose one. `playing` counts the people
    in a seat now, at any kind of table."""

    name: str | None
    contact: str | None
    public_play: bool
    playing: int
    notice: str | None


class MatchWanted(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/matches`."""

    preset: Preset = "classic"
    seats: SeatCount = 4


class OpenTable(Struct, frozen=True):
    """`free` counts empty seats and bots' seats. While `playing`, a newcomer waits for a deal."""

    code: str
    host: str
    preset: Preset
    rules: Rules
    rules_name: str | None
    seats: int
    free: int
    playing: bool


class OpenTables(Struct, frozen=True):
    """`GET /api/tables`. Send `next` as `?after=` for the page that follows."""

    tables: tuple[OpenTable, ...]
    next: str | None


class RatingPoint(Struct, frozen=True):
    """A rating as it stood after one match, which is named as CODE:NUMBER."""

    match: str
    at_ms: int
    rating: int
    uncertainty: int


class OwnRating(Struct, frozen=True):
    """`GET /api/me/rating`. `history` is oldest first. `listed`: shown in the monthly table."""

    rating: int
    uncertainty: int
    matches: int
    listed: bool
    history: tuple[RatingPoint, ...]


class PublicName(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/me/public-name`: a name as it was typed."""

    name: Name


class HiddenName(Struct, frozen=True):
    """What strangers see in place of that name, or null if they see the name itself."""

    shown: str | None


class RatingChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `PUT /api/me/rating`."""

    listed: bool


class RatedPlayer(Struct, frozen=True):
    """A row of the monthly table."""

    name: str
    rating: int
    uncertainty: int
    you: bool


class MonthlyTable(Struct, frozen=True):
    """`GET /api/ratings`, best first. `month` is YYYY-MM in UTC."""

    month: str
    players: tuple[RatedPlayer, ...]


class BlockWanted(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/rooms/{code}/blocks`."""

    person: PersonNumber


class BlockedPerson(Struct, frozen=True):
    """`DELETE /api/me/blocks/{id}` lifts it."""

    id: str
    name: str
    at_ms: int


class Blocks(Struct, frozen=True):
    """`GET /api/me/blocks`, newest first."""

    blocks: tuple[BlockedPerson, ...]


class ReportWanted(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/rooms/{code}/reports`. `name` is the one that the reporter saw."""

    person: PersonNumber
    reason: Complaint = "other"
    name: Annotated[str, Meta(max_length=400)] | None = None


class OwnBan(Struct, frozen=True):
    """`GET /api/me/ban`, which is a 404 for somebody who is not banned."""

    why: Complaint
    until_ms: int


REQUESTS = (MatchWanted, PublicName, RatingChoice, BlockWanted, ReportWanted)
ANSWERS = (SiteView, OpenTables, HiddenName, OwnRating, MonthlyTable, Blocks, OwnBan)
