"""The plain values that messages are made of.

A description says what a field accepts, in words that complete "FIELD must be ...".
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

PROTOCOL_VERSION = 1
MAX_FRAME_BYTES = 4096
MAX_NAME_LENGTH = 24
MAX_SEATS = 12

# In Python `$` also matches before a final newline; both patterns rule that out.
Card: TypeAlias = Annotated[
    str,
    Meta(
        pattern="^([A2-9TJQK][CDHS]|X[RB])$",
        max_length=2,
        description="a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB",
    ),
]
Suit: TypeAlias = Literal["C", "D", "H", "S"]
Seat: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_SEATS - 1)]
Token: TypeAlias = Annotated[
    str,
    Meta(
        pattern=r"^[A-Za-z0-9_.~-]{22,128}(?![\s\S])",
        description="22 to 128 URL-safe characters",
    ),
]
Integer: TypeAlias = Annotated[
    int, Meta(gt=-(2**53), lt=2**53, description="a whole number below 2^53")
]
Level: TypeAlias = Literal["easy", "normal", "medium", "hard", "crazy", "expert"]
Reaction: TypeAlias = Literal["clap", "laugh", "wow", "oops", "think", "heart"]
Face: TypeAlias = Annotated[
    str, Meta(pattern=r"^[a-z0-9_]{1,16}(?![\s\S])", description="1 to 16 of a-z, 0-9 and _")
]
