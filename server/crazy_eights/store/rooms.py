"""Rooms in Redis. A change is stored only if the room is still as its maker saw it."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import Any, cast

from redis.asyncio import Redis

from crazy_eights.migrations.rooms import upgraded_entry
from crazy_eights.migrations.rounds import upgraded_round
from crazy_eights.rooms.standing import longest_wait_ms
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.stored.commit import Commit, Outcome, Reply
from crazy_eights.rooms.stored.snapshot import (
    Damaged,
    NewerFormat,
    Revision,
    read_room,
    write_snapshot,
)
from crazy_eights.store.keys import Keys
from crazy_eights.store.redis.batcher import Batcher
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.redis.script import Script, Value

UNJOINED_LIFETIME_MS = 7 * 86_400_000
RECORDS_KEPT = 100

_MATCHED = Outcome.MATCHED
_CREATE = """
if redis.call("EXISTS", KEYS[1]) == 1 then return 0 end
redis.call("HSET", KEYS[1], "head", ARGV[1], "room", ARGV[2])
return redis.call("PEXPIRE", KEYS[1], ARGV[3])
"""
_ADD_RECORDS = f"""
if redis.call("EXISTS", KEYS[1]) == 0 then return end
redis.call("HSET", KEYS[1], unpack(ARGV, 2))
redis.call("PEXPIRE", KEYS[1], ARGV[1])
local numbers = {{}}
for _, field in ipairs(redis.call("HKEYS", KEYS[1])) do
  numbers[#numbers + 1] = tonumber(string.match(field, "^record:(%d+)$") or "")
end
table.sort(numbers)
for at = 1, #numbers - {RECORDS_KEPT} do redis.call("HDEL", KEYS[1], "record:" .. numbers[at]) end
"""


class RoomStore:
    def __init__(self, redis: Redis, batcher: Batcher, keys: Keys, lifetime_ms: int) -> None:
        self._redis = redis
        self._batcher = batcher
        self._keys = keys
        self._lifetime_ms = lifetime_ms
        self._create = redis.register_script(_CREATE)
        self._add_records = redis.register_script(_ADD_RECORDS)
        source = files(__package__).joinpath("commit.lua").read_text()
        self._scripts = [
            Script(batcher, f"local WAIT_FOR_REPLICA = {waits}\n{source}")
            for waits in ("false", "true")
        ]

    @property
    def _commit(self) -> Script:
        return self._scripts[self._batcher.waits_for_replica]

    async def create(self, revision: Revision) -> bool:
        """False if the code is taken."""
        values = (revision.head, write_snapshot(revision), UNJOINED_LIFETIME_MS)
        return bool(await self._create([self._keys.room(revision.room.code)], values))

    def commit(
        self, commit: Commit, publish: bool, replied: Callable[[Reply], None], effects: bytes = b""
    ) -> None:
        """Safe to repeat: a commit that had landed finds its own id in the reply."""
        base, revision, room = commit.base, commit.revision, commit.revision.room
        # Renewing a lifetime is a second write in Redis, so moves do it once a minute.
        renew = not revision.moves or room.moved_ms // 60_000 != base.room.moved_ms // 60_000
        more = self._further_values(commit, publish, renew, effects) if publish or renew else ()
        values = base.head, commit.entry, revision.moves or "room", *more
        self._commit.send(partial(_pass_on, replied), self._keys.room(room.code), values, publish)

    def read(self, code: str, head: bytes, replied: Callable[[Reply], None]) -> None:
        self._commit.send(partial(_pass_on, replied), self._keys.room(code), (head,), False)

    async def load(self, code: str) -> Revision | None:
        entries = await self._commit.ask(self._keys.room(code), b"")
        return read_room([*map(upgraded_entry, entries)]) if entries else None

    async def load_if_readable(self, code: str) -> Room | None:
        """For a list of rooms, which one that cannot be read must not spoil."""
        try:
            revision = await self.load(code)
        except (Damaged, NewerFormat):
            return None
        return revision.room if revision else None

    async def record(self, code: str, round_number: int) -> bytes | None:
        field = f"record:{round_number}"
        stored = cast("bytes | None", await self._redis.hget(self._keys.room(code), field))
        return stored and upgraded_round(stored)

    async def add_records(self, code: str, rounds: dict[int, bytes]) -> None:
        """For rounds that were played elsewhere. The room's lifetime begins anew."""
        values = [part for number in rounds for part in (f"record:{number}", rounds[number])]
        await self._add_records([self._keys.room(code)], [self._lifetime_ms, *values])

    async def effects(self, code: str, head: bytes) -> bytes | None:
        """Those that were stored with that commit, until they are forgotten."""
        key = self._keys.room(code)
        command = pack(("HGET", key, effects_field(head)))
        return cast("bytes | None", await self._batcher.ask(key, command))

    async def forget_effects(self, code: str, head: bytes) -> None:
        key = self._keys.room(code)
        await self._batcher.ask(key, pack(("HDEL", key, effects_field(head))))

    def _further_values(
        self, commit: Commit, publish: bool, renew: bool, effects: bytes
    ) -> list[Value]:
        revision, game = commit.revision, commit.revision.room.game
        deleted: list[Value] = [] if revision.moves else [*range(1, commit.base.moves + 1)]
        added: list[Value] = [effects_field(revision.head), effects] if effects else []
        if commit.change.finished and game:
            added += [f"record:{game.round_number}", commit.change.finished]
            deleted.append(f"record:{game.round_number - RECORDS_KEPT}")
        renew = renew and not commit.change.keeps_lifetime
        lifetime = self._lifetime_ms + longest_wait_ms(revision.room) if renew else ""
        return ["1" if publish else "", lifetime, len(deleted), *deleted, *added]


def effects_field(head: bytes) -> str:
    return f"effects:{head.hex()}"


def _pass_on(replied: Callable[[Reply], None], reply: Any) -> None:
    if reply == 1:
        replied(_MATCHED)
    elif isinstance(reply, Exception):
        replied(Outcome.UNKNOWN)
    else:
        replied([*map(upgraded_entry, reply)] if reply else Outcome.GONE)
