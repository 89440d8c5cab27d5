"""What a check of the server's surroundings can come to."""

from enum import IntEnum
from typing import NamedTuple


class Level(IntEnum):
    OK = 0
    WARNING = 1
    FAULT = 2  # The server starts all the same, since the fault may pass or be lived with.
    FATAL = 3


class Finding(NamedTuple):
    """`text` is whole sentences. Above OK, it ends with what to do."""

    level: Level
    topic: str
    text: str
