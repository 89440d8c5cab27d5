"""Who plays, and on what terms."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from crazy_eights_protocol.rules import Rules

# A bot that has had to be stopped this many times is withdrawn.
MAX_STOPS = 3
LOAD_WITHIN_S = 20


class Entrant(Struct, frozen=True):
    """`source` is a file with a `strategy`, or a built-in level."""

    name: str
    source: Path | str


class Terms(Struct, frozen=True):
    """`rounds` is for each pairing, and even."""

    rules: Rules
    rounds: int
    seed: int
    move_s: float
    memory_mib: int

    def seed_for(self, *purpose: object) -> bytes:
        return sha256(ascii((self.seed, *purpose)).encode()).digest()


def entrants_in(folder: Path, levels: Iterable[str]) -> list[Entrant]:
    """By name. A file whose name starts with `_` or `.` is no bot."""
    files = [path for path in folder.glob("[!_.]*.py") if not path.is_dir()]
    entrants = {path.stem: Entrant(path.stem, path.absolute()) for path in files}
    for level in dict.fromkeys(levels):
        name = f"{level} (built in)" if level in entrants else level
        entrants[name] = Entrant(name, level)
    return [entrants[name] for name in sorted(entrants)]
