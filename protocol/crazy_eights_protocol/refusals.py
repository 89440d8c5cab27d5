"""The names of all the ways in which the server says no."""

from enum import IntEnum
from typing import Literal, TypeAlias

ErrorCode: TypeAlias = Literal[
    "bad_message",
    "stale",
    "wrong_phase",
    "not_your_turn",
    "illegal_move",
    "not_host",
    "not_seated",
    "rate_limited",
    "unavailable",
    "bad_token",
    "forbidden",
    "not_found",
    "too_large",
]
# What fills the gaps of a sentence that a client words for itself.
Values: TypeAlias = dict[str, str | int | list[str]]


class Close(IntEnum):
    LEFT = 1000
    TOO_LARGE = 1009
    FAULT = 1011
    RESTART = 1012
    TRY_LATER = 1013
    BAD_HELLO = 4400
    SIGNED_OUT = 4401
    PRIVATE = 4403
    NO_ROOM = 4404
    FULL = 4409
    REMOVED = 4410
    CLOSED = 4423
    TOO_MANY = 4429
    BANNED = 4451


class Refusal(Exception):
    """A command or request was refused, and nothing changed.

    `message` is English. A client words its own from `cause` and `values`, or else from `code`.
    """

    def __init__(
        self,
        code: ErrorCode,
        message: str,
        id: int | None = None,
        *,
        cause: str | None = None,
        values: Values | None = None,
    ) -> None:
        super().__init__(code, message, id)
        self.code: ErrorCode = code
        self.message = message
        self.id = id
        self.cause = cause
        self.values = values

    def __str__(self) -> str:
        return self.message


class TurnedAway(Exception):
    """A socket may not be in the room, and is closed with this code and reason."""

    def __init__(self, code: int, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason
