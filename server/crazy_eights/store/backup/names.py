"""What a key's name, without its prefix, says about it."""

import re
from collections.abc import Iterable

from crazy_eights.store.redis.rewriting import REWRITTEN

ROOM = b"room:"
CUP = b"cup:"
HEARTBEAT = b"node:"
RESTORING = b"restoring"  # there from a restore's first write to its last
# Made once, at random, so they tell one site from another and from its own emptied self.
SECRETS = (b"daily:secret", b"secret:cookie", b"secret:push")
# Restored, a heartbeat would stand for a dead node, a used code would work again, and a turn that
# is played again would pass for one that its player has been told of.
NOT_KEPT = (
    HEARTBEAT,
    b"transfer:",
    b"told:",
    b"people:shut-out",
    b"probe",
    RESTORING,
    REWRITTEN.encode(),
)

# A node writes keys of its own as it starts, but only players bring these about.
_PLAYED = (ROOM, b"person:", b"circle:", CUP)
_OF_A_SITE = re.compile(
    rb"(.*?)(?:(?:room|person):\{[^{}]*\}|(?:%b|node:[0-9a-f]{10})$)" % b"|".join(SECRETS),
    re.DOTALL,
)


def is_played(name: bytes) -> bool:
    return name.startswith(_PLAYED)


def person_of(name: bytes) -> str:
    """Whose record it is, or nothing."""
    return name[8:-1].decode() if name.startswith(b"person:{") and name.endswith(b"}") else ""


def nested_prefix(names: Iterable[bytes]) -> bytes | None:
    """The rest of another site's prefix, if that starts with this one's."""
    found = filter(None, map(_OF_A_SITE.match, names))
    return next((each[1] for each in found if each[1]), None)
