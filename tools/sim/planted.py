"""Bugs to plant in the product, one at a time. A simulation that misses one proves little."""

import contextlib
import inspect
import sys
from collections.abc import Iterator
from unittest.mock import patch

from crazy_eights.features.people.devices import Devices
from crazy_eights.features.people.store import People
from crazy_eights.features.seasons.store import SeasonStore
from crazy_eights.node.replica import Replica
from crazy_eights.store.backup.rebuilding import Rebuilder

# By name: the text of `Replica` to replace, and what with.
_OF_THE_REPLICA = {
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
BUGS = {name: (Replica, *texts) for name, texts in _OF_THE_REPLICA.items()} | {
    "writes for a deleted person": (People, 'if person.state != "live":', "if False:"),
    "restores no deadline": (Rebuilder, "standing_effects(room, self._now_ms)", "[]"),
    "counts a repeat in a season": (SeasonStore, "match.id", "__import__('secrets').token_hex()"),
    "passes on no tally in a season": (SeasonStore, "keys, former, heir", "keys, heir, heir"),
    "obeys a signed-out device": (
        Devices,
        "if not person.admits(device.id):",
        "if False:",
    ),
}


@contextlib.contextmanager
def planted(bug: str) -> Iterator[None]:
    kind, sound, faulty = BUGS[bug]
    source, names = inspect.getsource(kind), dict(vars(sys.modules[kind.__module__]))
    assert source.count(sound) == 1, f"{kind.__name__} no longer says {sound!r} once"
    exec(source.replace(sound, faulty), names)
    methods = dict(inspect.getmembers(names[kind.__name__], inspect.isfunction))
    with patch.multiple(kind, **methods):
        yield
