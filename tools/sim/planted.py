"""Bugs to plant in the replica, one at a time. A simulation that misses one proves little."""

import contextlib
import inspect
from collections.abc import Iterator
from unittest.mock import patch

from crazy_eights.node import replica

# By name: the text of `Replica` to replace, and what with.
BUGS = {
    "takes silence for success": (
        "if reply is _MATCHED and",
        "if reply in (_MATCHED, Outcome.UNKNOWN) and",
    ),
    "does not know its own commit": (
        "has_landed(state.asked.revision, stored)",
        "False",
    ),
    "takes any reply for the one that it awaits": ("or state.asked is not asked", ""),
    "ignores that news may have been missed": (
        "self._heard.append(entry)",
        "self._heard += [entry] if entry else []",
    ),
    "ends a wait without a sync": (
        "self._sync(state.asked.revision)",
        "self._announce(Committing(state.asked, []))",
    ),
}


@contextlib.contextmanager
def planted(bug: str) -> Iterator[None]:
    sound, faulty = BUGS[bug]
    source, names = inspect.getsource(replica.Replica), dict(vars(replica))
    assert source.count(sound) == 1, f"the replica no longer says {sound!r} once"
    exec(source.replace(sound, faulty), names)
    with patch("crazy_eights.node.live_room.Replica", names["Replica"]):
        yield
