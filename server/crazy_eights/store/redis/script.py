"""A Lua script that travels with the commits, at a fraction of redis-py's cost."""

import hashlib
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from crazy_eights.store.redis.batcher import Answer, Batcher, Request
from crazy_eights.store.redis.pipe import pack

Value: TypeAlias = str | bytes | int


class Script:
    """Make it before the store runs. It may be carried out twice, so must be safe to repeat."""

    def __init__(self, batcher: Batcher, source: str) -> None:
        batcher.setup_commands.append(pack(("SCRIPT", "LOAD", source)))
        self._sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest().encode()
        self._batcher = batcher

    def send(
        self, answered: Callable[[Any], None], key: str, values: Sequence[Value], publishes: bool
    ) -> None:
        """`answered` gets the reply, or an exception if nobody knows whether the script ran."""
        self._batcher.send(
            Request(key, pack((b"EVALSHA", self._sha, b"1", key, *values)), answered, publishes)
        )

    def ask(self, key: str, *values: Value) -> Answer:
        return self.ask_on([key], *values)

    def ask_on(self, keys: Sequence[str], *values: Value) -> Answer:
        """The keys must share a hash tag."""
        command = pack((b"EVALSHA", self._sha, len(keys), *keys, *values))
        return self._batcher.ask(keys[0], command)
