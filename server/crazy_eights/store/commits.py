"""Changes to rooms, each stored only if the room is still as its maker saw it."""

import hashlib
from collections.abc import Callable
from enum import Enum, auto
from importlib.resources import files
from typing import Any, cast

from msgspec import Struct

from crazy_eights.store.batcher import Batcher, Request
from crazy_eights.store.pipe import pack

ROOM_LIFETIME_MS = 30 * 86_400_000
RECORDS_KEPT = 100

_LIFETIME = b"%d" % ROOM_LIFETIME_MS


class Answer(Enum):
    STORED = auto()
    GONE = auto()
    UNKNOWN = auto()


class Commit(Struct, gc=False):
    """`answered` gets an Answer, or on a conflict the snapshot that Redis holds."""

    key: str
    base_head: bytes
    snapshot: bytes
    publish: bool
    record: tuple[int, bytes] | None
    answered: Callable[[Answer | bytes], None]
    renew: bool = True  # the room's lifetime

    def replied(self, reply: Any) -> None:
        if reply == 1:
            self.answered(Answer.STORED)
        else:
            self.answered(Answer.UNKNOWN if isinstance(reply, Exception) else reply or Answer.GONE)


class Committer:
    def __init__(self, batcher: Batcher) -> None:
        script = f"local WAIT_FOR_REPLICA = {str(batcher.wait_for_replica).lower()}\n"
        script += files(__package__).joinpath("commit.lua").read_text()
        batcher.setup_commands.append(pack(("SCRIPT", "LOAD", script)))
        self._script = hashlib.sha1(script.encode(), usedforsecurity=False).hexdigest().encode()
        self._batcher = batcher

    def commit(self, commit: Commit) -> None:
        """A room has one commit here at a time, which is what bounds the queue.

        It is safe to repeat: a commit that had landed finds its own id in what is there.
        """
        key, publish = commit.key, b"1" if commit.publish else b""
        lifetime = _LIFETIME if commit.renew else b""
        values = (commit.base_head, commit.snapshot, lifetime, publish, *_record_values(commit))
        command = pack((b"EVALSHA", self._script, b"1", key, *values))
        self._batcher.send(Request(key, command, commit.replied))

    async def read(self, key: str) -> bytes | None:
        """The room as it is stored. No room has an empty head, so this commit always loses."""
        command = pack((b"EVALSHA", self._script, b"1", key, b""))
        return cast("bytes | None", await self._batcher.ask(key, command))


def _record_values(commit: Commit) -> tuple[str | bytes, ...]:
    if commit.record is None:
        return ()
    number, record = commit.record
    return f"record:{number}", record, f"record:{number - RECORDS_KEPT}"
