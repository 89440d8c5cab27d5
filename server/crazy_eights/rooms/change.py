"""How a room changes. A function that takes a `Draft` changes it; none changes a `Room`."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.game.state import Fact
from crazy_eights.rooms.effects import Effect
from crazy_eights.rooms.state import Identity, Role, Room, Seat

# `move`: only the cards moved, so the facts alone lead from the room before to the room after.
Scope: TypeAlias = Literal["move", "room"]


class Moment(Struct, frozen=True, gc=False):
    """What a decision may need from the world outside."""

    now_ms: int
    new_seed: Callable[[], bytes]


class Change(Struct, frozen=True, gc=False):
    """A room after a decision, what happened on the way, and what follows once it is stored."""

    room: Room
    facts: Sequence[Fact] = ()
    scope: Scope = "room"
    effects: Sequence[Effect] = ()
    finished: bytes | None = None  # the stored form of a round that it ended
    keeps_lifetime: bool = False  # It is nobody's use of the room, so earns it no more time.


class Draft:
    """A change in the making. `settle.settled` finishes it."""

    def __init__(self, room: Room, moment: Moment) -> None:
        self.room = room
        self.now_ms = moment.now_ms
        self.new_seed = moment.new_seed
        self.facts: list[Fact] = []
        self.effects: list[Effect] = []
        self.finished: bytes | None = None
        self.edits = 0
        self.deadlines_ms: list[int] = []

    def set(self, **fields: object) -> None:
        self.room = replace(self.room, **fields)
        self.edits += 1

    def set_seat(self, at: int, seat: Seat | None) -> None:
        self.set(seats=(*self.room.seats[:at], seat, *self.room.seats[at + 1 :]))

    def set_person(self, identity: Identity, **fields: object) -> None:
        people = self.room.people
        self.set(people=people | {identity: replace(people[identity], **fields)})

    def set_role(self, identity: Identity, role: Role) -> None:
        """Puts the person last among those who have that role."""
        people = dict(self.room.people)
        people[identity] = replace(people.pop(identity), role=role)
        self.set(people=people)

    def has_come(self, due_ms: int) -> bool:
        """Whether that time has come. If not, the room will be settled again when it does."""
        if due_ms > self.now_ms:
            self.deadlines_ms.append(due_ms)
        return due_ms <= self.now_ms
