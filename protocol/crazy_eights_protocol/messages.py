"""What the server sends on the socket."""

from typing import Any, TypeAlias

from msgspec import Struct

from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Event, Said
from crazy_eights_protocol.refusals import ErrorCode, Values
from crazy_eights_protocol.views import GameView, RoomView


class _Message(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="t"):
    pass


class Update(_Message, frozen=True, tag="update"):
    """`v` rises by 1, except in a sync, which replaces all that the client knew, and has the
    last few lines of `talk`."""

    v: int
    events: list[Event]
    game: GameView | None
    room: RoomView | None = None
    sync: bool = False
    build: str | None = None
    talk: tuple[Said, ...] = ()


class PatchUpdate(_Message, frozen=True, tag="update"):
    """An update for a socket that asked for `compact` ones. `patches.py` makes it whole.

    `patch` is to `game` and `room_patch` to `room`. `seat_patches` are to `room.seats`, by seat.
    """

    v: int
    events: list[Event]
    patch: dict[str, Any]
    room_patch: dict[str, Any] | None = None
    seat_patches: list[dict[str, Any]] | None = None


class Error(_Message, frozen=True, tag="error"):
    """A refused command. But for `unavailable`, nothing has changed."""

    code: ErrorCode
    message: str
    id: int | None = None
    cause: str | None = None
    values: Values | None = None


class Hint(_Message, frozen=True, tag="hint"):
    """A move that can be sent back as it is, and why."""

    move: Move
    reason: str
    cause: str | None = None
    values: Values | None = None


class Pong(_Message, frozen=True, tag="pong"):
    """The answer to a ping."""


class Waiting(_Message, frozen=True, tag="waiting"):
    """The game cannot be stored for now, so nothing moves. A sync ends the wait."""


class Notice(_Message, frozen=True, tag="notice"):
    """The operator's words to all players, or null when they are taken down."""

    text: str | None


Message: TypeAlias = Update | Error | Hint | Pong | Waiting | Notice
