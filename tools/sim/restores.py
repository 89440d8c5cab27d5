"""One seed's restore: a slow backup during play, later deletions, and a first try that dies."""

import asyncio
import io
from collections.abc import Iterator
from functools import partial

from crazy_eights.features.base import Context
from crazy_eights.features.people.access import hash_token
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.node.clock import Clock
from crazy_eights.node.opening import open_room
from crazy_eights.restoring import Restore
from crazy_eights.store.backup.file import check
from crazy_eights.store.backup.saving import save
from crazy_eights.store.backup.site_keys import SiteKeys
from crazy_eights_protocol.settings import SettingsPatch
from crazy_eights_protocol.validation import validate
from tools.sim.network import PREFIX, Network
from tools.sim.nodes import SimNode
from tools.sim.people import Person
from tools.sim.stored import stored_fields, stored_room
from tools.sim.world import Process, World
from tools.soak.judge import Objection

_NODES = 2
_TABLES = 24
_OPENING_S = 6  # The backup begins half-way through.
_LONGEST_MATCH_S = 1800


def simulate_restore(seed: int) -> list[Objection]:
    world = World(seed)
    with world.in_charge():
        story = _Story(world)
        found = world.run(story.tell())
        for process in (world.outside, *(node.process for node in story.nodes)):
            process.dead = True
    return found + [Objection("failed", error) for error in world.errors]


class _Story:
    def __init__(self, world: World) -> None:
        self._world = world
        self._network = Network(world)
        self._tables: dict[str, list[Person]] = {}
        self._deleted: dict[str, Person] = {}  # by their table
        self._file = io.BytesIO()
        self._start_nodes()

    async def tell(self) -> list[Objection]:
        world, chance = self._world, self._world.chance
        for _ in range(_TABLES):
            world.later(chance.uniform(0.1, _OPENING_S), self._open_table)
        await asyncio.sleep(_OPENING_S / 2)
        promised = [*self._tables]
        await self._back_up()
        for code in chance.sample(promised, min(3, len(promised))):
            self._deleted[code] = self._tables[code][0]
            self._any_node().call(partial(_delete, self._deleted[code]), lambda answer: None)
        await asyncio.sleep(_OPENING_S)
        await self._stop_nodes()
        await self._restore(killed_after_s=chance.uniform(2, 2.06))
        await self._restore()
        self._start_nodes()
        lost = [code for code in promised if not stored_room(self._network, code)]
        await self._play_on()
        return [*(Objection("lost", f"{code} is in no backup") for code in lost), *self._verdict()]

    def _start_nodes(self) -> None:
        self.nodes = [SimNode(self._world, self._network) for _ in range(_NODES)]

    def _any_node(self) -> SimNode:
        return self._world.chance.choice(self.nodes)

    def _open_table(self) -> None:
        world, chance = self._world, self._world.chance
        people = [Person(world, self._any_node, f"R{chance.randbytes(6).hex()}") for _ in range(2)]
        settings = {"seats": 3, "bot_delay_ms": 100, "rules": {"hand_size": 3, "target": None}}
        settings |= {"slow": True, "turn_seconds": 5} if chance.random() < 0.5 else {}
        creator, patch = _identity(people[0]), validate(settings, SettingsPatch)

        def opened(code: str) -> None:
            self._tables[code] = people
            for person in people:
                person.people_wanted = 2
                person.join(code)
                if "slow" in settings:
                    world.later(0.3, person.go)

        self._any_node().call(lambda context: open_room(context.services, creator, patch), opened)

    async def _back_up(self) -> None:
        process = Process(self._world)
        site = SiteKeys(self._network.store_for(process).batcher, PREFIX)
        saving = process.create_task(save(site, self._file))
        # The longer one lets a game over days end between the reading of its room and the rest.
        usual_pause_s = self._world.chance.choice([0.5, 10])
        while not saving.done():
            process.freeze(pause_s := self._world.chance.expovariate(1 / usual_pause_s))
            await asyncio.sleep(pause_s + 0.003)
        saving.result()

    async def _stop_nodes(self) -> None:
        for person in (each for people in self._tables.values() for each in people):
            person.go()
        for node in self.nodes:
            node.kill()
        await asyncio.sleep(1)

    async def _restore(self, killed_after_s: float | None = None) -> None:
        process = Process(self._world)
        store = self._network.store_for(process)
        restore = Restore(store, Clock(), self._file, check(self._file))
        self._network.load_scripts(store)
        restoring = process.create_task(restore.run(overwrite=True))
        await asyncio.sleep(killed_after_s or 5)
        process.dead = True
        await asyncio.sleep(1)
        assert killed_after_s or restoring.result(), "it could not keep the revocations"

    async def _play_on(self) -> None:
        """Nobody returns to a game over days that has been dealt: it must play on by itself."""
        for code in self._unfinished():
            room = stored_room(self._network, code)
            if room and not (room.settings.slow and room.live_game):
                for person in self._tables[code]:
                    person.join(code)
        until_s = self._world.now + _LONGEST_MATCH_S
        while self._unfinished() and self._world.now < until_s:  # noqa: ASYNC110
            await asyncio.sleep(10)
        await asyncio.sleep(30)

    def _unfinished(self) -> list[str]:
        rooms = (stored_room(self._network, c) for c in self._tables if c not in self._deleted)
        return [room.code for room in rooms if room and room.phase != "match_over"]

    def _verdict(self) -> Iterator[Objection]:
        network, unfinished = self._network, self._unfinished()
        for code, people in self._tables.items():
            room = stored_room(network, code)
            if code in self._deleted:
                if self._deleted[code].name in repr((network.redis.data, room)):
                    yield Objection("kept", f"a deleted person is back at {code}")
            elif code in unfinished:
                yield Objection("unfinished", f"{code} hangs after the restore")
            elif room:
                keys = [PeopleKeys(PREFIX).part(_identity(each), "games") for each in people]
                counts = {len(network.redis.data.get(key.encode(), ())) for key in keys}
                if counts != {1}:
                    kind = "lost" if 0 in counts else "doubled"
                    yield Objection(kind, f"the match at {code} has {counts} lines of history")
                if any(field.startswith(b"effects:") for field in stored_fields(network, code)):
                    yield Objection("unfinished", f"effects were left at {code}")


def _identity(person: Person) -> str:
    return hash_token(person.witness.token)


async def _delete(person: Person, context: Context) -> None:
    await context[Departures].delete(_identity(person))
