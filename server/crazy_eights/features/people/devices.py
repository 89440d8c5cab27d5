"""Which person a token stands for.

Tokens are not stored, so none can be handed over. A person is at first the hash of a token, and a
token that stands for anybody else has an alias. The alias only leads there: the record decides.
"""

from collections.abc import Callable
from typing import NamedTuple

from crazy_eights.features.base import Context
from crazy_eights.features.people.access import hash_token, successor, with_device, with_login
from crazy_eights.features.people.ids import public_id
from crazy_eights.features.people.record import DeviceId, Person, following
from crazy_eights.features.people.store import Gone, People
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.script import Script

# ARGV: the alias that the caller saw, the new one, and its lifetime.
_REDIRECT = """
if (redis.call("GET", KEYS[1]) or "") ~= ARGV[1] then return end
redis.call("SET", KEYS[1], ARGV[2], "PX", ARGV[3])
"""


class Device(NamedTuple):
    id: DeviceId
    person: Person  # as they were when the token was looked up

    @property
    def identity(self) -> Identity:
        return self.person.id

    @property
    def signed_out(self) -> bool:
        """Of somebody else, which made it this person."""
        login = self.person.devices.get(self.id)
        return login is not None and login.signed_out


class Devices:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._people = context[People]
        self._redirect = Script(context.store.batcher, _REDIRECT)

    async def identify(self, token: str, generation: str | None = None) -> Identity:
        return (await self.of(token, generation)).identity

    async def of(self, token: str, generation: str | None = None) -> Device:
        """A client that keeps a copy of a profile says for which `generation`.

        If that has ended it is refused, or it would hand the copy to the new person.
        """
        device = await self.find(hash_token(token))
        if device.signed_out and generation not in (None, public_id(*[device.identity] * 2)):
            raise Gone
        return device

    async def find(self, device: DeviceId) -> Device:
        people, key = self._people, self._people.keys.alias(device)
        while True:
            alias: bytes = await people.ask("GET", key) or b""
            person = await people.load(alias.decode() or device)
            if alias and not person.is_stored:
                person = await people.load(device)
            if person.admits(device):
                return Device(device, person)
            if alias == (await people.ask("GET", key) or b""):  # Or it has just switched person.
                person = await self._begin_again(device, person)
                await self._redirect.ask(key, alias, person.id, people.lifetime_ms(person))

    async def change(self, device: Device, decide: Callable[[Person], Person]) -> Device:
        """Raises Gone unless the device is still that person's when the change is stored."""

        def as_device(person: Person) -> Person:
            if not person.admits(device.id):
                raise Gone
            return decide(with_device(person, device.id, self._context.clock.now_ms()))

        return Device(device.id, await self._people.change(device.identity, as_device))

    async def visit(self, device: Device) -> Device:
        """Somebody who has nothing stored still has nothing stored after this."""
        return await self.change(device, lambda same: same) if device.person.is_stored else device

    async def lineage(self, former: Person) -> tuple[Identity, ...]:
        """Those whose bans hold for a device that was this person."""
        now_ms, earlier = self._context.clock.now_ms(), await self._people.load_all(former.formerly)
        # The operator may yet ban a deleted person over a report.
        own = [former.id] if former.state == "deleted" or former.ban_at(now_ms) else []
        banned = [each.id for each in earlier if each.ban_at(now_ms)]
        return (*banned, *own, *(each.id for each in earlier if each.state == "deleted"))

    async def _begin_again(self, device: DeviceId, former: Person) -> Person:
        """The next person whom the device stands for. Bans and others' blocks follow it."""
        # A device that was shut out and came back has been their successor once already.
        formers, person = [former], await self._people.load(successor(device, former.id))
        while not person.admits(device):
            formers.append(person)
            person = await self._people.load(successor(device, person.id))
        lineage: tuple[Identity, ...] = ()
        for each in formers:
            lineage += await self.lineage(each)
            for feature in self._context.features:
                if feature.inherit:
                    await feature.inherit(each.id, person.id)
        signed_out = any(each.state != "merged" for each in formers)

        def begin(new: Person) -> Person:
            return with_login(following(new, lineage), device, signed_out=signed_out)

        return (await self.change(Device(device, person), begin)).person
