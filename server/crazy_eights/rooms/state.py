"""A room, secrets included. Only `view` may show it to a socket.

Rooms are stored by the position of their fields: add a field last, with a default, and raise
`snapshot.FORMAT`. A function changes only a room that it has just got from `Room.draft`.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.daily.attempt import Attempt
from crazy_eights.game.state import Fact, Game
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.values import Level

# Stands for a person: the hash of their token. It never leaves the server.
Identity: TypeAlias = str


class Person(Struct, array_like=True, gc=False, tag=0):
    identity: Identity
    name: str
    agent: bool = False
    nodes: tuple[str, ...] = ()  # those on which the person has a socket
    away_since_ms: int = 0
    autoplay: bool = False
    ready: bool = False
    waiting: bool = False
    wins: int = 0


class Bot(Struct, array_like=True, gc=False, tag=1):
    level: Level
    name: str = ""
    wins: int = 0


class Table(Struct, array_like=True, gc=False):
    """The part of a room that an ordinary move leaves alone."""

    code: str
    settings: Settings
    creator: Identity
    host: Identity | None
    seats: list[Person | Bot | None]
    watchers: list[Person] = []  # those who wait come in order of arrival
    removed: tuple[Identity, ...] = ()
    left: tuple[Identity, ...] = ()  # tells other nodes whose sockets to close
    attempt: Attempt | None = None
    last_match_ms: int = 0

    def seated(self) -> list[Person]:
        return [sitter for sitter in self.seats if isinstance(sitter, Person)]

    def people(self) -> Iterator[Person]:
        yield from self.seated()
        yield from self.watchers

    def waiting(self) -> list[Person]:
        return [watcher for watcher in self.watchers if watcher.waiting and watcher.nodes]

    def is_deserted(self) -> bool:
        """Whether bots and stand-ins have every seat, so that nobody there can act."""
        return all(person.autoplay for person in self.seated())

    def person(self, identity: Identity | None) -> Person | None:
        return next((person for person in self.people() if person.identity == identity), None)

    def seat_of(self, identity: Identity | None) -> int | None:
        for seat, sitter in enumerate(self.seats):
            if isinstance(sitter, Person) and sitter.identity == identity:
                return seat
        return None

    def nodes(self) -> set[str]:
        return {node for person in self.people() for node in person.nodes}


class Room(Struct, array_like=True, gc=False):
    table: Table
    game: Game | None = None  # kept in the lobby too, as its numbers run on
    in_lobby: bool = True
    log: bytes = b""  # the facts of the current round
    paused: bool = False
    moved_ms: int = 0
    turn_began_ms: int = 0
    first_ready_ms: int | None = None

    @property
    def live_game(self) -> Game | None:
        return None if self.in_lobby else self.game

    def draft(self) -> "Room":
        table = self.table
        seats = [replace(sitter) if sitter else None for sitter in table.seats]
        watchers = [replace(watcher) for watcher in table.watchers]
        return replace(self, table=replace(table, seats=seats, watchers=watchers))

    def restart_clocks(self, now_ms: int) -> None:
        self.moved_ms = self.turn_began_ms = now_ms
        if self.first_ready_ms is not None:
            self.first_ready_ms = now_ms


class Moment(Struct, frozen=True):
    """What a decision may need from the world outside."""

    now_ms: int
    seed: bytes  # fresh, for a deal
    first_attempt: bool = False  # at this daily, in any room


Facts: TypeAlias = Sequence[Fact]
# A room after a decision, and what happened on the way.
Change: TypeAlias = tuple[Room, Facts]
