"""The JSON bodies of the HTTP routes."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.refusals import ErrorCode, Values
from crazy_eights_protocol.settings import GameTitle
from crazy_eights_protocol.views import Kind, Ranking, RoomPhase


class Problem(Struct, frozen=True, omit_defaults=True):
    """Why a request was refused."""

    code: ErrorCode
    message: str
    cause: str | None = None
    values: Values | None = None


class Refused(Struct, frozen=True):
    """The body of every 4xx and 503 answer."""

    error: Problem


class RoomCreated(Struct, frozen=True):
    """The answer to `POST /api/rooms`."""

    code: str


class RoomInfo(Struct, frozen=True):
    """`GET /api/rooms/{code}`. `yours`: the token made the room, or is at its table.

    `private`: newcomers are turned away, from its replays too.
    """

    code: str
    kind: Kind
    phase: RoomPhase
    yours: bool
    private: bool
    game: GameTitle


class Invite(Struct, frozen=True):
    """`GET /api/rooms/{code}/invite`: a link that other devices can reach."""

    url: str


class Belongings(Struct, frozen=True):
    """What goes along to another device: the body of `POST /api/transfers`, and what
    `POST /api/transfers/{code}` answers there."""

    room: Annotated[str, Meta(max_length=16)] | None = None
    name: Annotated[str, Meta(max_length=400)] | None = None


class Transfer(Struct, frozen=True):
    """A one-time code, a link that carries it, and the seconds for which it is good."""

    code: str
    url: str
    seconds: int


class WinCount(Struct, frozen=True):
    """How many ranked attempts won in so many turns."""

    turns: int
    players: int


class Daily(Struct, frozen=True):
    """`GET /api/daily/{date}`. `seed` and the lines are null until the next date has ended.

    `fair_line` wins without seeing a hidden card. A deal that an older release chose has none.
    """

    date: str
    number: int
    par: int
    players: int
    won: int
    histogram: tuple[WinCount, ...]
    next_deal_ms: int
    seed: str | None
    par_line: tuple[Move, ...] | None
    fair_line: tuple[Move, ...] | None


Outcome: TypeAlias = Literal["playing", "won", "lost", "unranked"]


class DailyResult(Struct, frozen=True):
    """One person's date.

    `ranked` and `turns` describe the first attempt, if it was dealt on the date. `best` is the
    fewest turns of any win. `solved`: won on an attempt dealt that day, so it is in the streak.
    `room` is the code of the first attempt's room, for as long as that is sure to be kept. That
    attempt may be `unfinished`, and may have been `hinted`. A date with only losses is listed.
    `best_ranking` and `best_hinted` describe the attempt that took `best`, where that was noted.
    """

    date: str
    ranked: Outcome | None
    turns: int | None
    best: int | None
    solved: bool
    room: str | None
    unfinished: bool = False
    hinted: bool = False
    best_ranking: Ranking | None = None
    best_hinted: bool = False


class DailyHistory(Struct, frozen=True):
    """`GET /api/me/dailies`: the token's results, oldest first."""

    today: str
    streak: int
    best_streak: int
    best_ever: int | None
    results: tuple[DailyResult, ...]
