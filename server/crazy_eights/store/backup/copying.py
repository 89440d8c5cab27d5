"""Copies every key under a prefix out of a running Redis, and back into one.

Only ordinary reads and writes are used: a managed Redis may allow nothing else.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import chain, islice
from typing import IO, Any, TypeVar

from redis.exceptions import ResponseError

from crazy_eights.store.backup import file as backup_file
from crazy_eights.store.backup.file import BackupError, Contents, Entry
from crazy_eights.store.keys import Keys
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights.store.redis.connection import Topology, is_forbidden
from crazy_eights.store.redis.health import Memory
from crazy_eights.store.redis.pipe import pack

T = TypeVar("T")

_KEYS_AT_ONCE = 200  # few enough that no move waits long behind them
_ITEMS_AT_ONCE = 500
_TWO_HEARTBEATS_S = 2.0
# For each kind: the command that reads a key whole, its arguments, and the command that writes it.
_COMMANDS: dict[str, tuple[str, tuple[str, ...], str]] = {
    "string": ("GET", (), "SET"),
    "hash": ("HGETALL", (), "HSET"),
    "set": ("SMEMBERS", (), "SADD"),
    "zset": ("ZRANGE", ("0", "-1", "WITHSCORES"), "ZADD"),
    "list": ("LRANGE", ("0", "-1"), "RPUSH"),
    "stream": ("XRANGE", ("-", "+"), "XADD"),
}


class SiteData:
    """All that one site keeps in Redis."""

    def __init__(self, topology: Topology, prefix: str) -> None:
        self._topology = topology
        self._batcher = Batcher(topology, False, lambda seconds: None)
        self._keys = keys = Keys(prefix)
        # Restored, a heartbeat would stand for a dead node, and a used code would work again.
        self._not_kept = (keys.heartbeat(""), keys.transfer(""))

    async def aclose(self) -> None:
        await self._batcher.close()

    async def back_up(self, file: IO[bytes]) -> Contents:
        """Each key is read in one command, so each table is whole."""
        contents = Contents()
        with backup_file.writing(file) as writer:
            async for entry in self._entries():
                writer.add(entry)
                contents.count(entry)
        return contents

    async def restore(self, file: IO[bytes], overwrite: bool) -> Contents:
        contents = backup_file.check(file)
        await self._refuse_if_served()
        old = await self._kept_keys(self._keys.prefix)
        if old and not overwrite:
            raise BackupError("there are games here already. Add --overwrite to replace them")
        await self._refuse_if_too_small(contents, replacing=bool(old))
        await self._ask("SET", self._keys.probe, 1, "PX", 1)  # Fail before anything is deleted.
        for keys in _batches(old, _KEYS_AT_ONCE):
            await asyncio.gather(*(self._ask("DEL", key) for key in keys))
        for entries in _batches(backup_file.read_entries(file), _KEYS_AT_ONCE):
            await asyncio.gather(*map(self._write, entries))
        return contents

    async def _entries(self) -> AsyncIterator[Entry]:
        # Rooms first: a result that leaves its room meanwhile is then found in a later key.
        rooms = f"{self._keys.prefix}room:"
        done: set[str] = set()
        for start in (rooms, self._keys.prefix):
            found = await self._kept_keys(start) - done
            done |= found
            for keys in _batches(found, _KEYS_AT_ONCE):
                for entry in await asyncio.gather(*map(self._read, keys)):
                    if entry:
                        yield entry

    async def _kept_keys(self, start: str) -> set[str]:
        return {key for key in await self._scan(start) if not key.startswith(self._not_kept)}

    async def _scan(self, start: str) -> set[str]:
        pattern = re.sub(r"[\\*?\[\]]", r"\\\g<0>", start) + "*"
        return {key.decode() async for key in self._topology.client.scan_iter(pattern, 1000)}

    async def _read(self, key: str) -> Entry | None:
        """None if the key has gone meanwhile."""
        kind = (await self._ask("TYPE", key)).decode()
        if kind == "none":
            return None
        if kind not in _COMMANDS:
            raise BackupError(f"a key under the prefix is a {kind}, which this game never writes")
        command, arguments, _ = _COMMANDS[kind]
        items = _items_of(kind, await self._ask(command, key, *arguments))
        lifetime_ms = await self._ask("PTTL", key)
        if not items or lifetime_ms in (0, -2):
            return None
        name = key.removeprefix(self._keys.prefix).encode()
        return Entry(name, kind, None if lifetime_ms == -1 else lifetime_ms, items)

    async def _write(self, entry: Entry) -> None:
        key = self._keys.prefix + entry.name.decode()
        size = 1 if entry.kind == "stream" else _ITEMS_AT_ONCE
        for items in _batches(entry.items, size):
            # redis-py, as the batcher may repeat a command, and RPUSH must not be repeated.
            command = (_COMMANDS[entry.kind][2], key, *chain.from_iterable(items))
            await self._topology.client.execute_command(*command)  # type: ignore[no-untyped-call]
        if entry.lifetime_ms:
            await self._ask("PEXPIRE", key, entry.lifetime_ms)

    async def _refuse_if_served(self) -> None:
        """A killed node's heartbeat lingers, but only a living node renews its own."""
        nodes = await self._scan(self._keys.heartbeat(""))
        if nodes:
            before = [await self._ask("PEXPIRETIME", key) for key in nodes]
            await asyncio.sleep(_TWO_HEARTBEATS_S)
            after = [await self._ask("PEXPIRETIME", key) for key in nodes]
            if any(new > old for old, new in zip(before, after, strict=True)):
                raise BackupError("a server is using these games. Stop every node first")

    async def _refuse_if_too_small(self, contents: Contents, replacing: bool) -> None:
        try:
            memories = [Memory.of(info) for info in await self._topology.infos("memory")]
        except ResponseError as error:
            if is_forbidden(error):
                return
            raise
        free = sum(each.limit_bytes - (0 if replacing else each.used_bytes) for each in memories)
        if all(each.limit_bytes for each in memories) and contents.size_bytes > free:
            needed = f"{contents.size_bytes / 2**20:.1f} MiB"
            raise BackupError(f"Redis has no room for its {needed}. Raise `maxmemory`")

    async def _ask(self, command: str, key: str, *values: str | int) -> Any:
        return await self._batcher.ask(key, pack((command, key, *values)))


def _items_of(kind: str, reply: Any) -> list[list[bytes]]:
    match kind:
        case "string":
            return [] if reply is None else [[reply]]
        case "hash":
            return list(_batches(reply, 2))
        case "zset":
            return [[score, member] for member, score in _batches(reply, 2)]
        case "stream":
            return [[id, *fields] for id, fields in reply]
        case _:
            return [[member] for member in reply]


def _batches(things: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(things)
    while batch := list(islice(rest, size)):
        yield batch
