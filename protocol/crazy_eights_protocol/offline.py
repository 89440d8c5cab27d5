"""Play with no server: what a browser fetches for it, and what it sends back afterwards."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from crazy_eights_protocol.codes import CODE_ALPHABET
from crazy_eights_protocol.record import RoundRecord
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.values import MAX_SEATS, Integer, Level, Seat
from crazy_eights_protocol.views import PlayerKind

# No server's code has an L. With no server to say that a code is free, it has to be longer.
OFFLINE_MARK = "L"
OFFLINE_CODE_LENGTH = 10
MAX_OFFLINE_GAME_BYTES = 262_144
MAX_OFFLINE_ROUNDS = 100


def is_offline_code(code: str) -> bool:
    is_marked = code.startswith(OFFLINE_MARK) and len(code) == OFFLINE_CODE_LENGTH
    return is_marked and set(code[1:]) <= set(CODE_ALPHABET)


class OfflinePack(Struct, frozen=True):
    """`GET /api/offline?lang=`. `files` include the `worker`, the `rules` and all in `runtime`."""

    id: str
    files: tuple[str, ...]
    worker: str
    runtime: str
    rules: str
    download_bytes: int
    stored_bytes: int


class OfflineGame(Struct, frozen=True):
    """`POST /api/me/games`: a match that a browser dealt. `rounds` are its last, oldest first."""

    code: str
    match: Annotated[int, Meta(ge=0, le=1_000_000)]
    kind: Literal["solo", "together"]
    at_ms: Annotated[int, Meta(ge=0, lt=2**53)]
    settings: Settings
    players: Annotated[tuple[PlayerKind, ...], Meta(max_length=MAX_SEATS)]
    you: Seat
    scores: Annotated[tuple[Integer, ...], Meta(max_length=MAX_SEATS)]
    winner: Seat | None
    against: Level | None  # see `Result`
    rounds: Annotated[tuple[RoundRecord, ...], Meta(min_length=1, max_length=MAX_OFFLINE_ROUNDS)]
