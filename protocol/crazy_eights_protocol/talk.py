"""Table talk's plain values."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

MAX_LINE_LENGTH = 200

LineText: TypeAlias = Annotated[
    str, Meta(max_length=MAX_LINE_LENGTH, description=f"at most {MAX_LINE_LENGTH} characters")
]
Phrase: TypeAlias = Literal[
    "hello",
    "good_luck",
    "well_played",
    "sorry",
    "thanks",
    "one_moment",
    "good_game",
    "again",
    "bye",
]
# The host's choice. With `players`, watchers talk only between rounds.
TalkSetting: TypeAlias = Literal["off", "players", "everybody"]
# What one person may send now. Each allows what those before it do.
Voice: TypeAlias = Literal["nothing", "reactions", "phrases", "text"]

PHRASES: dict[Phrase, str] = {
    "hello": "Hello!",
    "good_luck": "Good luck!",
    "well_played": "Well played!",
    "sorry": "Sorry!",
    "thanks": "Thanks!",
    "one_moment": "One moment",
    "good_game": "Good game",
    "again": "One more?",
    "bye": "Bye!",
}
