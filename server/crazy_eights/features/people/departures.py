"""What follows when a person is deleted, or a device of theirs becomes somebody else.

The door is shut first, by one change to the record. The rest is a job that any node may finish:
it is noted in Redis before that change, and every step of it is safe to repeat.

|                        | Deleted                   | Merged into an heir          |
|------------------------|---------------------------|------------------------------|
| Seats                  | go to bots                | are given up                 |
| Names at old tables    | become "Player"           | stay, until the heir deletes |
| Each feature's own     | `Feature.erase`           | `Feature.merge`, then erase  |
| Bans, others' blocks   | follow each device        | follow the heir              |
| The record's parts     | go last                   | go last                      |
"""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.features.base import Context
from crazy_eights.features.people import record, table_traces
from crazy_eights.features.people.access import left_by
from crazy_eights.features.people.devices import Device, Devices
from crazy_eights.features.people.record import DeviceId, Person
from crazy_eights.features.people.sockets import SocketWatch
from crazy_eights.features.people.store import Gone, People, Write
from crazy_eights.features.people.tables import Tables
from crazy_eights.rooms.state import Identity
from crazy_eights.rooms.stored.snapshot import NewerFormat
from crazy_eights.store.agenda import LEASE_MS
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights_protocol.refusals import Refusal

MAX_ABSORBED = 50

_EVERY_S = 1.0
_AT_ONCE = 4
_MERGE_AWAITED_S = 1.0  # so that the answer shows it, unless there is a great deal to do

log = logging.getLogger(__name__)


class Departure(Struct, frozen=True, omit_defaults=True):
    person: Identity
    at_ms: int
    switched: tuple[DeviceId, Identity] | None = None  # this device, to that person
    table: str | None = None  # which took the person in just as they ended


async def note(people: People, job: Departure, due_ms: int) -> None:
    await people.ask("ZADD", people.keys.departures(), due_ms, msgspec.json.encode(job))


class Departures:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._now_ms = context.clock.now_ms
        self._people = context[People]
        self._tables = context[Tables]

    async def delete(self, identity: Identity, by: DeviceId | None = None) -> None:
        """Returns once the door is shut. Raises Gone if `by` has been signed out of them."""

        async def end(person: Person) -> tuple[Person, Sequence[Write]]:
            if person.state != "live":
                return person, ()
            if by and not person.admits(by):
                raise Gone
            return record.kept(record.deleted(person), self._now_ms()), ()

        job = Departure(identity, self._now_ms())
        await self._hold(job)
        await self._people.amend(identity, end)
        self._context.services.tasks.start(self._run(job))

    @contextlib.asynccontextmanager
    async def switching(self, device: Device, heir: Identity) -> AsyncIterator[None]:
        """Around the write that makes the device `heir`."""
        job = Departure(device.identity, self._now_ms(), switched=(device.id, heir))
        await self._hold(job)
        yield
        running = self._context.services.tasks.start(self._run(job))
        await asyncio.wait([running], timeout=_MERGE_AWAITED_S)

    async def came_late(self, identity: Identity, code: str) -> None:
        await note(self._people, Departure(identity, self._now_ms(), table=code), self._now_ms())

    async def run(self) -> None:
        while True:
            await self._context.services.redis_up.wait()
            with contextlib.suppress(*STORE_ERRORS):
                while await self.run_those_due():
                    pass
            await asyncio.sleep(_EVERY_S)

    async def run_those_due(self) -> int:
        key, now_ms = self._people.keys.departures(), self._now_ms()
        due = await self._people.ask("ZRANGE", key, "-inf", now_ms, "BYSCORE", "LIMIT", 0, _AT_ONCE)
        jobs = [msgspec.json.decode(each, type=Departure) for each in due]
        await asyncio.gather(*map(self._hold, jobs))
        await asyncio.gather(*map(self._run, jobs))
        return len(jobs)

    async def _hold(self, job: Departure) -> None:
        """Other nodes leave it alone for a while."""
        await note(self._people, job, self._now_ms() + LEASE_MS)

    async def _run(self, job: Departure) -> None:
        """A job that is not finished comes round again when its lease ends."""
        holding = asyncio.create_task(self._keep_holding(job))
        try:
            await self._finish(job)
            holding.cancel()
            await self._people.ask("ZREM", self._people.keys.departures(), msgspec.json.encode(job))
        except (Refusal, NewerFormat, *STORE_ERRORS):
            pass
        except Exception:
            log.exception("A person's departure failed")
        finally:
            holding.cancel()

    async def _keep_holding(self, job: Departure) -> None:
        """At once too: a node that took the job before the door was shut has dropped it."""
        while True:
            with contextlib.suppress(*STORE_ERRORS):
                await self._hold(job)
            await asyncio.sleep(LEASE_MS / 2000)

    async def _finish(self, job: Departure) -> None:
        if job.switched:
            await self._release(job.person, *job.switched)
        person = await self._people.load(job.person)
        await self._context[SocketWatch].check()  # The other nodes do within a second.
        if person.state == "live" or (person.swept and not job.table):
            return
        codes = [job.table] if job.table else await self._tables.all(person.id)
        if not await self._passes_to_heir(person, codes):
            await table_traces.erase_from(self._context, codes, (person.id, *person.absorbed))
        if not job.table:  # After the tables, as leaving one may record a loss.
            await self._sweep(person)

    async def _release(self, former: Identity, device: DeviceId, heir: Identity) -> None:
        if (await self._context[Devices].find(device)).identity == former:
            return  # The switch failed, or has been undone.

        async def leave(person: Person) -> tuple[Person, Sequence[Write]]:
            is_theirs = person.is_stored and person.admits(device)
            return left_by(person, device, heir) if is_theirs else person, ()

        person = await self._people.amend(former, leave)
        if person.state == "live" and not person.devices:
            await table_traces.give_up(self._context, await self._tables.open(former), former, heir)

    async def _passes_to_heir(self, person: Person, codes: list[str]) -> bool:
        """False if their tables must forget them, as nobody could have that done later."""
        if person.heir is None:
            return False
        heir = await self._people.load_heir(person.heir)
        lineage = await self._context[Devices].lineage(person)
        identities = (*person.absorbed, person.id) if codes else ()

        def absorb(before: Person) -> Person:
            absorbed = tuple(dict.fromkeys((*before.absorbed, *identities)))[:MAX_ABSORBED]
            return replace(
                record.following(before, lineage),
                lasting=before.lasting or person.lasting,
                absorbed=absorbed,
                seen_as=person.seen_as | before.seen_as,
            )

        seated_at = codes if person.swept else await self._tables.open(person.id)
        await table_traces.give_up(self._context, seated_at, person.id, heir.id)
        try:
            heir = await self._people.change(heir.id, absorb)
            await self._tables.add(heir.id, codes)
            for feature in self._context.features:
                for step in filter(None, (feature.inherit, feature.merge)):
                    await step(person.id, heir.id)
        except Gone:
            return False
        await table_traces.pass_on(self._context, codes, person.id, heir.id)
        return set(identities) <= set(heir.absorbed)

    async def _sweep(self, person: Person) -> None:
        async def finish(ended: Person) -> tuple[Person, Sequence[Write]]:
            return record.swept(ended), ()

        for feature in self._context.features:
            if feature.erase:
                await feature.erase(person.id)
        await self._people.amend(person.id, finish)
