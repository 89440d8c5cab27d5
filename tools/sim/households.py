"""Somebody with two devices, who plays on both and is then deleted or signs a device out."""

import asyncio
import json
from collections.abc import Callable, Iterator
from functools import partial

from crazy_eights.features.base import Context
from crazy_eights.features.people.access import hash_token, only_device
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.people.devices import Device, Devices
from crazy_eights.features.people.profiles import Profiles
from crazy_eights.features.people.store import Gone
from crazy_eights.features.people.switching import Switching
from crazy_eights.node.opening import open_room
from crazy_eights_protocol.profile import ProfilePatch
from crazy_eights_protocol.refusals import Close
from crazy_eights_protocol.settings import SettingsPatch
from crazy_eights_protocol.validation import validate
from tools.sim.asking import ask, start_circle
from tools.sim.network import Network
from tools.sim.nodes import SimNode
from tools.sim.people import Person
from tools.sim.stored import KEYS, stored_person, stored_room
from tools.sim.world import World
from tools.soak.judge import Objection

_SETTINGS = {"seats": 2, "bot_delay_ms": 25, "rules": {"hand_size": 3, "target": None}}


class Household:
    """Judged like a Table. The tablet has a profile of its own, until it recovers the phone's."""

    def __init__(self, world: World, network: Network, any_node: Callable[[], SimNode]) -> None:
        self._name = f"H{world.chance.randbytes(6).hex()}"
        self.people = [Person(world, any_node, self._name) for _ in range(2)]
        self.code = ""
        self._world = world
        self._network = network
        self._ask = partial(ask, any_node)
        self._ids = [hash_token(each.witness.token) for each in self.people]
        self._phrase = hash_token(self._name)
        self._circle = ""
        self._deletes = world.chance.random() < 0.6
        self._refusals: list[Gone | None] = []  # of each device's sign-out
        self._story: asyncio.Task[None] | None = None

    def open(self) -> None:
        self._story = self._world.outside.create_task(self._live())

    def is_over(self) -> bool:
        """A socket that is not closed as it should be makes the run hang."""
        assert self._story
        if self._lost_writes():
            self._story.cancel()
            return True
        shut_out = sum(each.turned_away == Close.SIGNED_OUT for each in self.people)
        return self._story.done() and shut_out >= 1 + self._deletes and not self._network.is_lagging

    def objections(self) -> Iterator[Objection]:
        if self._lost_writes():
            return
        assert self._story
        self._story.result()
        data = self._network.redis.data
        person, guest = (stored_person(self._network, each) for each in self._ids)
        ended = [guest, person] if self._deletes else [guest]
        if not all(each.swept for each in ended):
            yield Objection("unfinished", f"{self._name} was not swept up after")
        if kept := [key for key in data for each in ended if f"{each.id}}}:".encode() in key]:
            yield Objection("kept", f"{kept} outlast their person")
        # A request that came late may have put an ended person back, whom no reader is shown.
        circle = data.get(f"{KEYS.prefix}circle:{self._circle}".encode(), {})
        members = json.loads(circle.get(b"members", "[]"))
        members = [each for each in members if stored_person(self._network, each).is_reachable]
        if members != ([] if self._deletes else [person.id]):
            yield Objection("lost", f"the circle of {self._name} holds {members}")
        if self._deletes:
            if self._name in repr((data, stored_room(self._network, self.code))):
                yield Objection("kept", f"the name {self._name} outlasts its person")
        elif not any(self._refusals):
            yield Objection("doubled", "both devices were told that they keep the profile")
        elif len(person.devices) != 1 or person.phrase_hash or person.look.name != self._name:
            yield Objection("lost", f"two sign-outs left {person}")

    async def _live(self) -> None:
        phone, tablet = self.people
        phrase, patch = self._phrase, ProfilePatch(self._name)
        settings = validate(_SETTINGS, SettingsPatch)
        await self._ask(phone, lambda at, own: at[Profiles].change(own, patch))
        await self._ask(
            phone, lambda at, own: at[Switching].set_phrase(own, phrase), reads_body=True
        )
        self._circle = await self._ask(tablet, start_circle)
        await self._ask(tablet, lambda at, own: at[Switching].recover(own, phrase))
        code = await self._ask(
            phone, lambda at, own: open_room(at.services, own.identity, settings)
        )
        self.code = code
        for device in self.people:
            device.people_wanted = 1
            device.join(code)
        await asyncio.sleep(self._world.chance.expovariate(0.4))
        if self._deletes:
            await self._ask(tablet, lambda at, own: at[Departures].delete(own.identity, own.id))
        else:
            asked = (self._ask(each, _sign_out_others) for each in self.people)
            self._refusals = await asyncio.gather(*asked)

    def _lost_writes(self) -> bool:
        return self._network.has_lost_any_of(*self._ids, self._phrase, self.code, self._circle)


async def _sign_out_others(context: Context, device: Device) -> None:
    await context[Devices].change(device, partial(only_device, device=device.id))
