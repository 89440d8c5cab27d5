"""Each device's push subscription, and which turns a person has been told of."""

from typing import cast

import msgspec

from crazy_eights.features.people.devices import Device
from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.features.people.person_script import VISITOR_LIFETIME_S, PersonScript
from crazy_eights.features.push.keys import PushKeys
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store
from crazy_eights_protocol.profile import PushSubscription

_SUBSCRIBE = """
redis.call("HSET", push, ARGV[1], ARGV[2])
keep()
"""
# KEYS: the person's subscriptions. ARGV: a device, and the subscription that was found to be gone.
_DROP = """
local stored = redis.call("HGET", KEYS[1], ARGV[1])
if stored and cjson.decode(stored).endpoint == ARGV[2] then redis.call("HDEL", KEYS[1], ARGV[1]) end
"""
# KEYS: the last step of a room that anybody was told of. ARGV: a step, a lifetime.
_CLAIM = """
if tonumber(redis.call("GET", KEYS[1]) or -1) >= tonumber(ARGV[1]) then return 0 end
redis.call("SET", KEYS[1], ARGV[1], "EX", ARGV[2])
return 1
"""


class Subscription(PushSubscription, frozen=True, kw_only=True):
    sender: str  # whom the push service may contact: this site


class Subscriptions:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = PeopleKeys(store.keys.prefix)
        self._own_keys = PushKeys(store.keys.prefix)
        self._subscribe = PersonScript(store, _SUBSCRIBE)
        self._drop = store.redis.register_script(_DROP)
        self._claim = store.redis.register_script(_CLAIM)

    async def subscribe(self, device: Device, subscription: Subscription) -> None:
        await self._subscribe(device.identity, device.id, msgspec.json.encode(subscription))

    async def unsubscribe(self, device: Device) -> None:
        await self._redis.hdel(self._keys.person(device.identity, "push"), device.id)

    async def drop(self, identity: Identity, device_id: str, gone: Subscription) -> None:
        """Leaves alone a subscription that the device has made since."""
        await self._drop([self._keys.person(identity, "push")], [device_id, gone.endpoint])

    async def of(self, identity: Identity) -> dict[str, Subscription]:
        """By device."""
        stored = await self._redis.hgetall(self._keys.person(identity, "push"))
        return {
            device.decode(): msgspec.json.decode(each, type=Subscription)
            for device, each in cast("dict[bytes, bytes]", stored).items()
        }

    async def claim_turn(self, code: str, step: int) -> bool:
        """True for one caller only, and not at all once a later turn has been claimed."""
        return bool(await self._claim([self._own_keys.turn_told(code)], [step, VISITOR_LIFETIME_S]))
