"""The codes of the tables that their hosts have listed. A hint: each room is read before use."""

from typing import cast

from crazy_eights.features.online.keys import OnlineKeys
from crazy_eights.store.store import Store


class Listings:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._key = OnlineKeys(store.keys.prefix).listed_tables()

    async def add(self, code: str) -> None:
        await self._redis.zadd(self._key, {code: 0})

    async def remove(self, code: str) -> None:
        await self._redis.zrem(self._key, code)

    async def after(self, code: str, most: int) -> list[str]:
        """In the order of the codes, so that a table that comes or goes shifts no page."""
        codes = await self._redis.zrangebylex(self._key, f"({code}", "+", 0, most)
        return [each.decode() for each in cast("list[bytes]", codes)]
