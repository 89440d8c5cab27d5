"""Puts a backup in the place of what a site holds."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial
from itertools import chain

from redis.exceptions import ResponseError

from crazy_eights.store.agenda import Agenda
from crazy_eights.store.backup.file import BackupError, Contents, Entry
from crazy_eights.store.backup.names import HEARTBEAT, NOT_KEPT, RESTORING, is_played
from crazy_eights.store.backup.rebuilding import Rebuilder
from crazy_eights.store.backup.saving import settled_slots
from crazy_eights.store.backup.site_keys import SiteKeys, batches
from crazy_eights.store.keys import Keys
from crazy_eights.store.redis.batcher import Answer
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
# Replaces whole keys, so it is safe to repeat. ARGV: for each key, the commands that write it, each
# as its name, the number of its arguments and those; then an empty name.
_REPLACE = """
local at = 1
for _, key in ipairs(KEYS) do
  redis.call("DEL", key)
  while ARGV[at] ~= "" do
    local last = at + 1 + tonumber(ARGV[at + 1])
    redis.call(ARGV[at], key, unpack(ARGV, at + 2, last))
    at = last + 1
  end
  at = at + 1
end
"""


class Restorer:
    def __init__(self, site: SiteKeys) -> None:
        self._site = site
        self._replace = Script(site.batcher, _REPLACE)
        self._agenda = Agenda(site.batcher, Keys(site.prefix))

    async def check(self, backup: Contents, overwrite: bool) -> set[bytes]:
        """The names that are there now, once every check is made that can be made beforehand."""
        await settled_slots(self._site.topology)
        names = await self._site.names()
        await self._refuse_if_served([name for name in names if name.startswith(HEARTBEAT)])
        played = any(map(is_played, names))
        if played and not overwrite:
            raise BackupError("there are games here already. Add --overwrite to replace them")
        await self._refuse_if_too_small(backup, replacing=played)
        return names

    @asynccontextmanager
    async def marked(self, note: bytes) -> AsyncIterator[None]:
        """The mark keeps servers and backups off a half-restored site, so a failure leaves it."""
        await self._send([(RESTORING, _commands(Entry(RESTORING, "string", None, [[note]])))])
        yield
        await self._send([(RESTORING, [])])

    async def put(self, entries: Iterable[Entry], old: Iterable[bytes], now_ms: int) -> None:
        rebuilder = Rebuilder(now_ms)
        kept = (each for each in rebuilder.completed(entries) if not each.name.startswith(NOT_KEPT))
        await self._send((name, []) for name in old if name != RESTORING)
        await self._send((entry.name, _commands(entry)) for entry in kept)
        for jobs in batches(rebuilder.jobs, _KEYS_AT_ONCE):
            await asyncio.gather(*map(self._agenda.add, jobs))

    async def _send(self, replacements: Iterable[tuple[bytes, list[Value]]]) -> None:
        """Many keys to a command, as Redis may sync its file after each."""
        on_its_way: list[Answer] = []
        for batch in batches(replacements, _KEYS_AT_ONCE):
            slots: dict[int, tuple[list[str], list[Value]]] = {}
            for name, commands in batch:
                key = self._site.key(name)
                keys, values = slots.setdefault(self._site.topology.slot_of(key), ([], []))
                keys.append(key)
                values += *commands, b""
            await asyncio.gather(*on_its_way)
            on_its_way = [self._replace.ask_on(keys, *rest) for keys, rest in slots.values()]
            await asyncio.sleep(0.001)  # It goes out, and Redis writes it while the next is read.
        await asyncio.gather(*on_its_way)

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


def _commands(entry: Entry) -> list[Value]:
    values: list[Value] = []
    size = 1 if entry.kind == "stream" else _ITEMS_AT_ONCE
    for start in range(0, len(entry.items), size):
        arguments = [*chain.from_iterable(entry.items[start : start + size])]
        values += _WRITERS[entry.kind], len(arguments), *arguments
    return [*values, b"PEXPIRE", 1, entry.lifetime_ms] if entry.lifetime_ms else values
