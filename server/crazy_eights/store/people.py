"""Which person a token stands for, and how a person moves to another device."""

from hashlib import sha256
from typing import cast

import msgspec
from redis.asyncio import Redis

from crazy_eights.rooms.state import Identity
from crazy_eights.store.keys import Keys
from crazy_eights_protocol.api import Belongings

TRANSFER_LIFETIME_S = 300


class People:
    def __init__(self, redis: Redis, keys: Keys) -> None:
        self._redis = redis
        self._keys = keys

    async def identify(self, token: str) -> Identity:
        token_hash = hash_token(token)
        alias = cast("bytes | None", await self._redis.get(self._keys.alias(token_hash)))
        return alias.decode() if alias else token_hash

    async def offer_transfer(self, code: str, identity: Identity, belongings: Belongings) -> bool:
        """False if the code is taken."""
        offer = msgspec.json.encode((identity, belongings))
        key = self._keys.transfer(code)
        return bool(await self._redis.set(key, offer, ex=TRANSFER_LIFETIME_S, nx=True))

    async def accept_transfer(self, code: str, token: str) -> Belongings | None:
        """Tokens are not stored, so none can be handed over: the new one becomes an alias."""
        offer = await self._redis.getdel(self._keys.transfer(code))
        if offer is None:
            return None
        identity, belongings = msgspec.json.decode(offer, type=tuple[Identity, Belongings])
        await self._redis.set(self._keys.alias(hash_token(token)), identity)
        return belongings


def hash_token(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:32]
