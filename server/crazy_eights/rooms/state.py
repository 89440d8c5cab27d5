"""A room, secrets included. Only `view` may show it to a socket.

These are values: nothing changes one. They are stored by the position of their fields, so add a
field last, with a default, and raise `stored.snapshot.FORMAT`.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from crazy_eights.game.state import Game
from crazy_eights.rooms.kinds.attempt import Attempt
from crazy_eights.rooms.kinds.practice import Start
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.talk import Phrase
from crazy_eights_protocol.values import Level, Reaction
from crazy_eights_protocol.views import Kind, PlayerKind, Result, RoomPhase

# Stands for a person: the hash of their token. It never leaves the server.
Identity: TypeAlias = str

# The first three are at the table, connected or not. `lapsed` is a watcher who did not come back.
Role: TypeAlias = Literal["seated", "waiting", "watching", "lapsed", "left", "removed", "banned"]
AT_THE_TABLE: frozenset[Role] = frozenset(("seated", "waiting", "watching"))

# A room is `deserted` while all who have a seat are away. A match is later `abandoned`.
Attendance: TypeAlias = Literal["attended", "deserted", "abandoned"]


class _Value(Struct, frozen=True, array_like=True, gc=False):
    pass


class Person(_Value, frozen=True):
    """Somebody the room knows. This outlasts their seat and their visit."""

    number: int  # what clients know them by
    name: str
    role: Role
    nodes: tuple[str, ...] = ()  # those on which the person has a socket
    away_since_ms: int = 0
    wins: int = 0
    agent: bool = False
    face: str | None = None
    owner: Identity | None = None  # of a screen, such as a TV
    greetings: dict[str, int] = {}  # by device, a checksum of the name that it last gave
    name_imposed: bool = False  # by an operator
    # The last few of each, as evidence for a report.
    former_names: tuple[str, ...] = ()
    reactions: tuple[Reaction, ...] = ()


class PersonSeat(_Value, frozen=True, tag=0):
    identity: Identity
    ready: bool = False
    stand_in: bool = False


class BotSeat(_Value, frozen=True, tag=1):
    level: Level
    name: str
    wins: int = 0
    kept_for: Identity | None = None  # who gave it up, and may have it back


class CompanionSeat(_Value, frozen=True, tag=2):
    """Somebody who plays on the creator's device, and whom the room knows only by this seat."""

    name: str
    face: str | None = None
    wins: int = 0


Seat: TypeAlias = PersonSeat | BotSeat | CompanionSeat


class Handover(_Value, frozen=True):
    """In a match, a person `left` their seat to a bot, or else took it from one."""

    number: int
    round: int
    after: int  # so many of that round's facts
    seat: int
    identity: Identity
    bot: str
    left: bool


class Pause(_Value, frozen=True):
    name: str
    since_ms: int


class Player(_Value, frozen=True):
    """Who had a seat when a round ended."""

    identity: Identity | None
    name: str
    kind: PlayerKind
    face: str | None = None


class Lineup(_Value, frozen=True):
    """Who played the round that has ended. `against`: see `Result`."""

    players: tuple[Player, ...]
    against: Level | None


class Line(_Value, frozen=True):
    """A line of table talk."""

    identity: Identity
    text: str
    phrase: Phrase | None


class Ticket(_Value, frozen=True):
    """A place at a public table."""

    rating: int
    held_until_ms: int | None  # None once the person has come


class Contest(_Value, frozen=True):
    """The people who were dealt into a public match. `decided`: nothing is left to rate."""

    match: int
    staying: tuple[Identity, ...]
    leavers: tuple[Identity, ...]
    decided: bool


class Public(_Value, frozen=True):
    """What only a public table has."""

    tickets: dict[Identity, Ticket] = {}
    deal_ms: int | None = None  # when the wait for more people ends
    contest: Contest | None = None
    on_offer: bool = True  # in matchmaking's queue


class FixtureResult(_Value, frozen=True):
    """`places` go by seat, from 0, and equal ones are a tie."""

    places: tuple[int, ...]
    absent: tuple[int, ...]  # the seats whose people never came
    left: tuple[int, ...]  # those whose people gave them up


class Fixture(_Value, frozen=True):
    """What only a table in a cup has. It plays one match."""

    cup: str
    came: tuple[int, ...] = ()  # the seats whose people have been here
    result: FixtureResult | None = None
    timed_out: tuple[int, ...] = ()  # a seat for each turn in a row that it let the clock take


class Room(_Value, frozen=True):
    code: str
    kind: Kind
    settings: Settings
    creator: Identity
    host: Identity | None
    people: dict[Identity, Person]  # in the order in which they took their roles
    seats: tuple[Seat | None, ...]
    last_number: int = 0  # of a person
    host_on_return: Identity | None = None  # who lost the hosting by being away in the lobby
    phase: RoomPhase = "lobby"
    pause: Pause | None = None
    attendance: Attendance = "attended"
    attendance_ms: int = 0  # since when
    game: Game | None = None  # kept in the lobby too, as its numbers run on
    log: bytes = b""  # the facts of the current round
    lineup: Lineup | None = None
    last_round: Result | None = None  # in a slow room, for those who missed it
    moved_ms: int = 0
    turn_began_ms: int = 0
    first_ready_ms: int | None = None
    last_match_ms: int = 0
    settle_ms: int | None = None  # when `settle` next has something to do
    attempt: Attempt | None = None
    public: Public | None = None
    talk: tuple[Line, ...] = ()
    on_the_list: bool = False  # of open tables
    had_strangers: bool = False  # Somebody new came while it was listed.
    strangers_may_type: bool = False  # the site's setting, as of the last arrival
    closed: bool = False  # by an operator
    start: Start | None = None  # of a practice room
    fixture: Fixture | None = None
    last_scores: tuple[int, ...] = ()  # after `last_round`
    lines_said: int = 0
    handovers: tuple[Handover, ...] = ()
    first_round: int | None = None  # of the match
    last_host: Identity | None = None  # who left with nobody to hand the hosting to

    @property
    def live_game(self) -> Game | None:
        return None if self.phase == "lobby" else self.game

    def with_role(self, *roles: Role) -> dict[Identity, Person]:
        return {who: person for who, person in self.people.items() if person.role in roles}

    def at_the_table(self) -> dict[Identity, Person]:
        return self.with_role(*AT_THE_TABLE)

    def seated(self) -> dict[int, PersonSeat]:
        return {at: seat for at, seat in enumerate(self.seats) if isinstance(seat, PersonSeat)}

    def bots(self) -> dict[int, BotSeat]:
        return {at: seat for at, seat in enumerate(self.seats) if isinstance(seat, BotSeat)}

    def in_line(self) -> list[Identity]:
        """Those who wait for a seat, longest first. Only over days may they be away meanwhile."""
        waiting = self.with_role("waiting")
        return [who for who, person in waiting.items() if person.nodes or self.settings.slow]

    def seat_of(self, identity: Identity | None) -> int | None:
        for at, seat in enumerate(self.seats):
            if isinstance(seat, PersonSeat) and seat.identity == identity:
                return at
        return None

    def has_claim(self, identity: Identity) -> bool:
        """Whether the person has a seat, or a bot keeps one for them."""
        kept = (bot.kept_for for bot in self.bots().values())
        return self.seat_of(identity) is not None or identity in kept

    def role_of(self, identity: Identity | None) -> Role | None:
        person = self.people.get(identity or "")
        return person.role if person else None

    def nodes(self) -> set[str]:
        return {node for person in self.people.values() for node in person.nodes}
