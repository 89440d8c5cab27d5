"""Creating and reading rooms. Changes go through `commits`."""

from typing import cast

from redis.asyncio import Redis

from crazy_eights.rooms.snapshot import Snapshot, read_snapshot, write_snapshot
from crazy_eights.store.commits import Committer
from crazy_eights.store.keys import Keys

UNJOINED_LIFETIME_MS = 3_600_000

_CREATE = """
if redis.call("EXISTS", KEYS[1]) == 1 then return 0 end
redis.call("HSET", KEYS[1], "head", ARGV[1], "room", ARGV[2])
return redis.call("PEXPIRE", KEYS[1], ARGV[3])
"""


class RoomStore:
    def __init__(self, redis: Redis, committer: Committer, keys: Keys) -> None:
        self._redis = redis
        self._committer = committer
        self._keys = keys
        self._create = redis.register_script(_CREATE)

    async def create(self, snapshot: Snapshot) -> bool:
        """False if the code is taken."""
        key = self._keys.room(snapshot.room.table.code)
        values = (snapshot.head, write_snapshot(snapshot), UNJOINED_LIFETIME_MS)
        return bool(await self._create([key], values))

    async def load(self, code: str) -> Snapshot | None:
        stored = await self._committer.read(self._keys.room(code))
        return None if stored is None else read_snapshot(stored)

    async def record(self, code: str, round_number: int) -> bytes | None:
        field = f"record:{round_number}"
        return cast("bytes | None", await self._redis.hget(self._keys.room(code), field))
