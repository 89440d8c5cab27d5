"""Making another device the same person, by a one-time code or a recovery phrase."""

from collections.abc import Callable
from functools import partial

import msgspec

from crazy_eights.features.base import Context
from crazy_eights.features.people import access
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.people.devices import Device, Devices
from crazy_eights.features.people.record import PLAYER_LIFETIME_MS, Person
from crazy_eights.features.people.store import Gone, People
from crazy_eights.node.opening import new_code
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.api import Belongings
from crazy_eights_protocol.refusals import Refusal

# Longer than a room's: this one is worth a person's identity.
TRANSFER_CODE_LENGTH = 8


class Switching:
    """A code's or a phrase's key leads to the person, whose record says whether it is good."""

    def __init__(self, context: Context) -> None:
        self._redis = context.store.redis
        self._now_ms = context.clock.now_ms
        self._people = context[People]
        self._keys = context[People].keys
        self._devices = context[Devices]
        self._departures = context[Departures]

    async def offer(self, device: Device, belongings: Belongings) -> str:
        offer, lifetime_s = (
            msgspec.json.encode((device.identity, belongings)),
            access.OFFER_LIFETIME_S,
        )
        code = new_code(TRANSFER_CODE_LENGTH)
        while not await self._redis.set(self._keys.transfer(code), offer, ex=lifetime_s, nx=True):
            code = new_code(TRANSFER_CODE_LENGTH)
        note = partial(access.with_offer, code=code, by=device.id, now_ms=self._now_ms())
        await self._devices.change(device, note)
        return code

    async def accept(self, device: Device, code: str) -> Belongings:
        """Raises NoProof."""
        offer = await self._people.ask("GET", self._keys.transfer(code))
        if offer is None:
            raise access.NoProof
        identity, belongings = msgspec.json.decode(offer, type=tuple[Identity, Belongings])
        take = partial(access.transferred, code=code, device=device.id, now_ms=self._now_ms())
        await self._become(device, identity, take)
        await self._people.ask("DEL", self._keys.transfer(code))
        return belongings

    async def set_phrase(self, device: Device, phrase_hash: str) -> None:
        """A request that stalled must not void a later phrase, whose words have been kept."""

        def unless_overtaken(person: Person) -> Person:
            is_repeat = person.phrase_hash == phrase_hash
            if person.revocations != device.person.revocations and not is_repeat:
                raise Refusal("unavailable", "The phrase or devices changed meanwhile; ask again.")
            return access.with_phrase(person, phrase_hash)

        key = self._keys.recovery(phrase_hash)
        await self._people.ask("SET", key, device.identity, "PX", PLAYER_LIFETIME_MS)
        await self._devices.change(device, unless_overtaken)

    async def recover(self, device: Device, phrase_hash: str) -> None:
        """Raises NoProof."""
        found = await self._people.ask("GET", self._keys.recovery(phrase_hash))
        if found is None:
            raise access.NoProof
        now_ms = self._now_ms()
        prove = partial(access.recovered, phrase_hash=phrase_hash, device=device.id, now_ms=now_ms)
        await self._become(device, found.decode(), prove)

    async def _become(
        self, device: Device, identity: Identity, prove: Callable[[Person], Person]
    ) -> None:
        try:
            heir = await self._people.change(identity, prove)
        except Gone:
            raise access.NoProof from None
        if identity != device.identity:
            key, lifetime_ms = self._keys.alias(device.id), self._people.lifetime_ms(heir)
            async with self._departures.switching(device, identity):
                await self._people.ask("SET", key, identity, "PX", lifetime_ms)
