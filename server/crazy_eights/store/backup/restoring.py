"""Puts a backup in the place of what a site holds."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial
from itertools import chain
from typing import Any

from redis.exceptions import ResponseError

from crazy_eights.store.agenda import Agenda
from crazy_eights.store.backup.file import BackupError, Contents, Entry
from crazy_eights.store.backup.names import HEARTBEAT, NOT_KEPT, RESTORING, is_played
from crazy_eights.store.backup.rebuilding import Rebuilder
from crazy_eights.store.backup.saving import settled_slots
from crazy_eights.store.backup.site_keys import SiteKeys, batches
from crazy_eights.store.keys import Keys
from crazy_eights.store.redis.connection import is_forbidden
from crazy_eights.store.redis.health import RAISE_MEMORY, Memory
from crazy_eights.store.redis.script import Script, Value

_KEYS_AT_ONCE = 512
_ITEMS_AT_ONCE = 500  # Lua passes only so many arguments.
_TWO_HEARTBEATS_S = 2.0
_WRITERS = {
    "string": b"SET",
    "hash": b"HSET",
    "set": b"SADD",
    "zset": b"ZADD",
    "list": b"RPUSH",
    "stream": b"XADD",
}
# Replaces KEYS[1] at one go, so it is safe to repeat. With no ARGV it only deletes. ARGV: the
# command that writes the key, its lifetime in ms or 0, and runs of arguments, each after its size.
_REPLACE = """
redis.call("DEL", KEYS[1])
local at = 3
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  redis.call(ARGV[1], KEYS[1], unpack(ARGV, at + 1, last))
  at = last + 1
end
if ARGV[2] and ARGV[2] ~= "0" then redis.call("PEXPIRE", KEYS[1], ARGV[2]) end
"""


class Restorer:
    def __init__(self, site: SiteKeys) -> None:
        self._site = site
        self._replace = Script(site.batcher, _REPLACE)
        self._agenda = Agenda(site.batcher, Keys(site.prefix))

    async def names_to_delete(self, backup: Contents, overwrite: bool) -> set[bytes]:
        """Those that the backup would not write over. It first makes every check that it can."""
        await settled_slots(self._site.topology)
        names = await self._site.names()
        await self._refuse_if_served([name for name in names if name.startswith(HEARTBEAT)])
        played = any(map(is_played, names))
        if played and not overwrite:
            raise BackupError("there are games here already. Add --overwrite to replace them")
        await self._refuse_if_too_small(backup, replacing=played)
        return {
            name
            for name in names - {RESTORING}
            if name not in backup.names or name.startswith(NOT_KEPT)
        }

    @asynccontextmanager
    async def marked(self) -> AsyncIterator[None]:
        """The mark keeps servers and backups off a half-restored site, so a failure leaves it."""
        await self._send([(RESTORING, _arguments(Entry(RESTORING, "string", None, [[b"1"]])))])
        yield
        await self._send([(RESTORING, [])])

    async def put(self, entries: Iterable[Entry], old: Iterable[bytes], now_ms: int) -> None:
        rebuilder = Rebuilder(now_ms)
        kept = (each for each in rebuilder.completed(entries) if not each.name.startswith(NOT_KEPT))
        await self._send((name, []) for name in old)
        await self._send((entry.name, _arguments(entry)) for entry in kept)
        for jobs in batches(rebuilder.jobs, _KEYS_AT_ONCE):
            await asyncio.gather(*map(self._agenda.add, jobs))

    async def _send(self, replacements: Iterable[tuple[bytes, list[Value]]]) -> None:
        """With no task for each key, which would cost more than all else."""
        for batch in batches(replacements, _KEYS_AT_ONCE):
            replies: asyncio.Queue[Any] = asyncio.Queue()
            for name, values in batch:
                self._replace.send(replies.put_nowait, self._site.key(name), values, False)
            for _ in batch:
                if isinstance(reply := await replies.get(), Exception):
                    raise reply

    async def _refuse_if_served(self, heartbeats: list[bytes]) -> None:
        """A killed node's heartbeat lingers, but only a living node renews its own."""
        expiry = partial(self._site.ask, "PEXPIRETIME")
        if heartbeats:
            before = await asyncio.gather(*map(expiry, heartbeats))
            await asyncio.sleep(_TWO_HEARTBEATS_S)
            after = await asyncio.gather(*map(expiry, heartbeats))
            if any(new > old for old, new in zip(before, after, strict=True)):
                raise BackupError("a server is using these games. Stop every node first")

    async def _refuse_if_too_small(self, backup: Contents, replacing: bool) -> None:
        try:
            memories = [Memory.of(info) for info in await self._site.topology.infos("memory")]
        except ResponseError as error:
            if is_forbidden(error):
                return
            raise
        free = sum(each.limit_bytes - (0 if replacing else each.used_bytes) for each in memories)
        if all(each.limit_bytes for each in memories) and backup.size_bytes > free:
            needed = f"{backup.size_bytes / 2**20:.1f} MiB"
            raise BackupError(f"Redis has no room for its {needed}. {RAISE_MEMORY}")


def _arguments(entry: Entry) -> list[Value]:
    values: list[Value] = [_WRITERS[entry.kind], entry.lifetime_ms or 0]
    size = 1 if entry.kind == "stream" else _ITEMS_AT_ONCE
    for start in range(0, len(entry.items), size):
        run = [*chain.from_iterable(entry.items[start : start + size])]
        values += len(run), *run
    return values
