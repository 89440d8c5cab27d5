"""Each device's push subscription, and which turns a person has been told of."""

from collections.abc import Sequence
from functools import partial

from crazy_eights.features.base import Context
from crazy_eights.features.people.access import with_login
from crazy_eights.features.people.devices import Device, Devices
from crazy_eights.features.people.record import VISITOR_LIFETIME_MS, Person, Subscription
from crazy_eights.features.people.store import People, Write
from crazy_eights.features.push.keys import PushKeys
from crazy_eights.rooms.state import Identity

# KEYS: the last step of a room that anybody was told of. ARGV: a step, a lifetime.
_CLAIM = """
if tonumber(redis.call("GET", KEYS[1]) or -1) >= tonumber(ARGV[1]) then return 0 end
redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
return 1
"""


class Subscriptions:
    """A subscription is part of its device, and so ends when that is signed out."""

    def __init__(self, context: Context) -> None:
        self._people = context[People]
        self._devices = context[Devices]
        self._keys = PushKeys(context.store.keys.prefix)
        self._claim = context.store.redis.register_script(_CLAIM)

    async def subscribe(self, device: Device, subscription: Subscription) -> None:
        await self._devices.change(device, partial(with_login, device=device.id, push=subscription))

    async def unsubscribe(self, device: Device) -> None:
        if device.id in device.person.devices:
            await self._devices.change(device, partial(with_login, device=device.id, push=None))

    async def drop(self, identity: Identity, device_id: str, gone: Subscription) -> None:
        """Leaves alone a subscription that the device has made since."""

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            stored = _of(person).get(device_id)
            is_gone = stored and stored.endpoint == gone.endpoint
            return with_login(person, device_id, push=None) if is_gone else person, ()

        await self._people.amend(identity, plan)

    async def of(self, identity: Identity) -> dict[str, Subscription]:
        """By device."""
        return _of(await self._people.load(identity))

    async def claim_turn(self, code: str, step: int) -> bool:
        """True for one caller only, and not at all once a later turn has been claimed."""
        return bool(await self._claim([self._keys.turn_told(code)], [step, VISITOR_LIFETIME_MS]))


def _of(person: Person) -> dict[str, Subscription]:
    return {device: login.push for device, login in person.devices.items() if login.push}
