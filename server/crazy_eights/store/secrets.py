"""The deployment's own keys. The first node to need one makes it."""

import secrets
from typing import cast

from redis.asyncio import Redis

from crazy_eights.store.keys import Keys


class Secrets:
    def __init__(self, redis: Redis, keys: Keys) -> None:
        self._redis = redis
        self._keys = keys

    async def get(self, purpose: str) -> bytes:
        """32 random bytes, the same on every node."""
        new = secrets.token_bytes(32)
        earlier = await self._redis.set(self._keys.secret(purpose), new, nx=True, get=True)
        return cast("bytes | None", earlier) or new
