"""Reads one site's keys with ordinary commands, as a managed Redis may allow no others."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from crazy_eights.store.backup.file import BackupError, Entry
from crazy_eights.store.backup.names import nested_prefix
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights.store.redis.pipe import pack

T = TypeVar("T")

_KEYS_AT_ONCE = 200  # few enough that no move waits long behind them
# For each kind, the command that reads a key whole.
_READERS = {
    "string": ("GET",),
    "hash": ("HGETALL",),
    "set": ("SMEMBERS",),
    "zset": ("ZRANGE", "0", "-1", "WITHSCORES"),
    "list": ("LRANGE", "0", "-1"),
    "stream": ("XRANGE", "-", "+"),
}


class SiteKeys:
    """Names come and go without the prefix."""

    def __init__(self, batcher: Batcher, prefix: str) -> None:
        self.batcher = batcher
        self.topology = batcher.topology
        self.prefix = prefix

    async def names(self) -> set[bytes]:
        """Refuses if some of them are another site's."""
        names = await self.names_from(b"")
        if rest := nested_prefix(names):
            raise BackupError(
                f"--key-prefix {self.prefix} also covers the keys of a site on {self.key(rest)}. "
                "If that is the one, name it. If not, move it to a prefix with another start"
            )
        return names

    async def names_from(self, start: bytes) -> set[bytes]:
        pattern = re.sub(r"[\\*?\[\]]", r"\\\g<0>", self.key(start)) + "*"
        length = len(self.prefix.encode())
        return {key[length:] async for key in self.topology.client.scan_iter(pattern, 1000)}

    async def entries(self, names: Iterable[bytes]) -> AsyncIterator[Entry]:
        """Each key is read in one command, so each table is whole. It may have gone by now."""
        for batch in batches(names, _KEYS_AT_ONCE):
            for entry in await asyncio.gather(*map(self._read, batch)):
                if entry:
                    yield entry

    async def strings(self, names: Iterable[bytes]) -> list[tuple[bytes, bytes]]:
        """The name and value of each that is there."""
        found = []
        for batch in batches(names, _KEYS_AT_ONCE):
            values = await asyncio.gather(*(self.ask("GET", name) for name in batch))
            found += [pair for pair in zip(batch, values, strict=True) if pair[1] is not None]
        return found

    def key(self, name: bytes) -> str:
        return self.prefix + name.decode()

    async def ask(self, command: str, name: bytes, *values: str | int) -> Any:
        key = self.key(name)
        return await self.batcher.ask(key, pack((command, key, *values)))

    async def _read(self, name: bytes) -> Entry | None:
        kind = (await self.ask("TYPE", name)).decode()
        if kind == "none":
            return None
        if kind not in _READERS:
            raise BackupError(f"a key under the prefix is a {kind}, which this game never writes")
        command, *arguments = _READERS[kind]
        items = _items_of(kind, await self.ask(command, name, *arguments))
        lifetime_ms = await self.ask("PTTL", name)
        if not items or lifetime_ms in (0, -2):
            return None
        return Entry(name, kind, None if lifetime_ms == -1 else lifetime_ms, items)


def _items_of(kind: str, reply: Any) -> list[list[bytes]]:
    match kind:
        case "string":
            return [] if reply is None else [[reply]]
        case "hash":
            return list(batches(reply, 2))
        case "zset":
            return [[score, member] for member, score in batches(reply, 2)]
        case "stream":
            return [[id, *fields] for id, fields in reply]
        case _:
            return [[member] for member in reply]


def batches(things: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(things)
    while batch := list(islice(rest, size)):
        yield batch
