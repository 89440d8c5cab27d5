"""The JSON bodies of the routes about a person: profile, devices, history, circles and push."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from crazy_eights_protocol.api import Outcome
from crazy_eights_protocol.settings import GameTitle
from crazy_eights_protocol.values import MAX_SEATS, Integer, Level
from crazy_eights_protocol.views import Ranking

MAX_RECORDS = 20_000
RECORDS_AT_ONCE = 1000

TypedName: TypeAlias = Annotated[str, Meta(max_length=400)]
Slug: TypeAlias = Annotated[
    str,
    Meta(
        pattern=r"^[a-z][a-z0-9_-]{0,23}(?![\s\S])",
        description="up to 24 lower-case letters, digits, - and _",
    ),
]
FaceName: TypeAlias = Annotated[
    str,
    Meta(
        pattern=r"^[a-z0-9_]{0,16}(?![\s\S])",
        description="up to 16 lower-case letters, digits and _; none stands for the initial",
    ),
]
GameOutcome: TypeAlias = Literal["win", "loss", "draw"]
# The first four wait for the person: to move, to deal, to see a result, or to answer a rematch.
OpenState: TypeAlias = Literal[
    "move", "deal", "result", "rematch", "paused", "waiting", "gathering", "in_line"
]


class Profile(Struct, frozen=True):
    """`GET /api/me`. `preferences` is the client's own data, by topic; the server reads none.

    `id` is public, and changes when a device becomes another person. `signed_out`: this token was
    signed out of a person, or they were deleted, and it now stands for a new one. `version`
    rises with each `PATCH`.
    """

    id: str
    name: str | None
    face: str | None
    preferences: dict[str, Any]
    records: int
    games: int
    devices: int
    has_phrase: bool
    signed_out: bool
    version: int


class ProfilePatch(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `PATCH /api/me`. A topic of `preferences` is replaced whole; null removes.

    With a `version`, it is refused as `stale` unless the profile is still at that one.
    """

    name: TypedName | UnsetType | None = UNSET
    face: FaceName | UnsetType | None = UNSET
    preferences: dict[Slug, Any] = {}
    version: Integer | None = None


class SoloRecord(Struct, frozen=True, gc=False):
    """A finished game against the computer. `at` is in milliseconds since 1970."""

    id: Annotated[str, Meta(max_length=32)]
    at: Integer
    level: Level
    opponents: Annotated[int, Meta(ge=1, le=MAX_SEATS - 1)]
    outcome: GameOutcome


class Records(Struct, frozen=True):
    """`GET /api/me/records`, oldest first."""

    games: tuple[SoloRecord, ...]


class RecordsOffer(Struct, frozen=True):
    """The body of `POST /api/me/records`."""

    games: Annotated[tuple[SoloRecord, ...], Meta(max_length=RECORDS_AT_ONCE)]


class RecordsAdded(Struct, frozen=True):
    """How many of the offered games were new."""

    added: int


class PhraseWish(Struct, frozen=True):
    """The body of `POST /api/me/recovery`: the language of the words, where there is a list."""

    language: Annotated[str, Meta(max_length=16)] = "en"


class Recovery(Struct, frozen=True):
    """What `POST /api/me/recovery` answers, and the body of `POST /api/recoveries`."""

    phrase: Annotated[str, Meta(max_length=1000)]


class Restored(Struct, frozen=True):
    """`POST /api/restore`: the token that the cookie stands for, if there is a good cookie."""

    token: str | None


class Opponent(Struct, frozen=True):
    """A seat of a listed game. A person has an `id`, and a `name` while the server knows them."""

    id: str | None = None
    name: str | None = None
    face: str | None = None
    bot: Level | None = None


class OpenGame(Struct, frozen=True):
    """A table at which the person has something to come back to. `players` are the others.

    `clock_ms` is the time left for their move. `at_ms` is 0 if it is not known.
    """

    code: str
    kind: str
    your_turn: bool
    dealt: bool
    slow: bool
    at_ms: int
    players: tuple[Opponent, ...]
    state: OpenState
    clock_ms: int | None
    paused_by: str | None
    game: GameTitle


class FinishedGame(Struct, frozen=True):
    """A match's result. `players` and `scores` go by seat, and `round` is its last.

    `rules` holds only the options that differ from the preset's. `rounds` are those whose
    replays can be opened now, and `replay` says that the last is. `left` are the seats that their
    people left to a bot. A daily has its date in `daily`, and its attempt's `ranking`; its replay
    is `sealed` until that date has closed.
    """

    code: str
    kind: str
    round: int
    at_ms: int
    preset: str
    rules: dict[str, Any]
    rules_name: str | None
    players: tuple[Opponent, ...]
    scores: tuple[int, ...]
    you: int
    winner: int | None
    outcome: GameOutcome
    rounds: tuple[int, ...]
    left: tuple[int, ...]
    daily: str | None
    ranking: Ranking | None
    sealed: bool
    replay: bool
    offline: bool


class Games(Struct, frozen=True):
    """`GET /api/me/games`, newest first. `next` is the `before` of the page after this."""

    open: tuple[OpenGame, ...]
    finished: tuple[FinishedGame, ...]
    next: str | None


class Rival(Struct, frozen=True):
    """Games at friends' tables with one person: how many the asker won, and how many they did."""

    player: Opponent
    games: int
    wins: int
    losses: int


class FormPoint(Struct, frozen=True):
    """One game on the chart of form."""

    at_ms: int
    outcome: GameOutcome


class Form(Struct, frozen=True):
    """`GET /api/me/form`: the latest results, oldest first, and the most frequent rivals."""

    games: tuple[FormPoint, ...]
    rivals: tuple[Rival, ...]


class CircleName(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/circles`."""

    name: TypedName


class CircleSummary(Struct, frozen=True):
    """What anybody with a circle's link may know."""

    code: str
    name: str
    size: int


class Circles(Struct, frozen=True):
    """`GET /api/me/circles`."""

    circles: tuple[CircleSummary, ...]


class CircleDay(Struct, frozen=True, omit_defaults=True):
    """A ranked attempt at a daily. A win has `turns` and `par`.

    One that is `unranked` was `hinted`, or else finished after its date had closed.
    """

    outcome: Outcome
    turns: int | None
    par: int | None
    hinted: bool = False


class CircleMember(Struct, frozen=True):
    """A row of the weekly table. `days` run from Monday; `over_par` adds up the days won."""

    id: str
    name: str | None
    face: str | None
    place: int
    wins: int
    over_par: int
    days: tuple[CircleDay | None, ...]


class CircleWeek(Struct, frozen=True):
    """What only members see. `you` and `owner` are members' ids."""

    today: str
    monday: str
    you: str
    owner: str
    members: tuple[CircleMember, ...]


class Circle(CircleSummary, frozen=True):
    """`GET /api/circles/{code}`. `week` is null for somebody who is not a member."""

    url: str
    week: CircleWeek | None


class PushKey(Struct, frozen=True):
    """`GET /api/push`: the deployment's public VAPID key, as `applicationServerKey`."""

    key: str


class PushSecrets(Struct, frozen=True):
    """A subscription's keys, in URL-safe base64."""

    p256dh: Annotated[str, Meta(max_length=100)]
    auth: Annotated[str, Meta(max_length=30)]


class PushSubscription(Struct, frozen=True):
    """The body of `PUT /api/me/push`: a browser's subscription, and the words that it wants.

    With `ended`, the device is also told when a match over days ends in its person's absence.
    """

    endpoint: Annotated[str, Meta(max_length=1000)]
    keys: PushSecrets
    title: Annotated[str, Meta(max_length=80)] = "Your move"
    body: Annotated[str, Meta(max_length=160)] = "It is your turn in Crazy Eights."
    ended: Annotated[str, Meta(max_length=80)] | None = None


ANSWERS = (
    Profile,
    Records,
    RecordsAdded,
    Recovery,
    Restored,
    Games,
    Form,
    Circles,
    Circle,
    PushKey,
)
